import { itemAt, type Packet } from '@podbay/formats';
import { ahead, botFor, EXPLOSION_STAGGER_TICKS, Master, toTicks, World } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { blastLights } from '../ambience/blast-lights';
import type { Moment } from '../moment';
import { Battle } from './battle';
import { named, strokesOf, type Stroke } from './testing';

function battleAt(world: World, tick: number, battle = new Battle(world.mission)): Stroke[] {
  return strokesOf((brush) => battle.draw({ world, tick, brush } as Moment));
}

/** Bots that face each other in a ring, with no referee to end their fight. */
function openFight(vehicles: readonly string[]): { world: World; masters: Master[] } {
  const mission = missionOf(vehicles.map((vehicle) => ({ vehicle, bot: 'veteran' })));
  const world = new World(mission);
  const record = { score: 0, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0, killer: null };
  const packets = mission.seats.flatMap(({ index: seat }): Packet[] => {
    const heading = (2 * Math.PI * seat) / vehicles.length;
    const spot = ahead({ x: 0, z: 0 }, heading, -130);
    const life = { tick: 0, seat, life: 1 };
    return [
      { kind: 'drop', ...life, ...spot, y: mission.ground.floorAt(spot), heading },
      {
        kind: 'standing',
        ...life,
        ...record,
        status: 'active',
        protectedUntilTick: 0,
        returnTick: 0,
      },
    ];
  });
  world.receive({ kind: 'snapshot', roomTick: 0, epoch: 0, tick: 0, packets });
  const masters = mission.seats.map(
    ({ index }) => new Master(world, index, botFor(mission, index)),
  );
  return { world, masters };
}

describe('a battle', () => {
  const mission = missionOf([{}]);
  const hit: Packet<'fire'> = {
    kind: 'fire',
    tick: 10,
    seat: 0,
    weapon: 0,
    x: 0,
    y: 7,
    z: 0,
    struck: 'mech',
  };

  it('shows a hit in the frame after it is heard of', () => {
    const world = new World(mission);
    expect(battleAt(world, 9)).toEqual([]);
    world.receive({ kind: 'batch', tick: 10, packets: [hit] });
    expect(named(battleAt(world, 10), 'star')).toHaveLength(1);
  });

  it('lights neither the air nor the land with a hit, when flashes are turned off', () => {
    const world = new World(mission);
    world.receive({ kind: 'batch', tick: 10, packets: [hit] });
    const strengthsWith = (flashes: number): unknown[] => {
      const draw = (brush: Moment['brush']): void =>
        new Battle(mission).draw({ world, tick: 11, brush } as Moment);
      const [glow] = named(strokesOf(draw, 1, flashes), 'glow');
      return [glow.values.at(-1), blastLights(world, 11, flashes)[0].strength];
    };
    expect(strengthsWith(1)).not.toContain(0);
    expect(strengthsWith(0)).toEqual([0, 0]);
  });

  it('shows the hits of one tick 0.1 s apart', () => {
    const world = new World(mission);
    world.receive({ kind: 'batch', tick: 10, packets: [hit, hit] });
    const flashesAt = (age: number): number => named(battleAt(world, 10 + age), 'star').length;
    expect([0, EXPLOSION_STAGGER_TICKS - 0.5, EXPLOSION_STAGGER_TICKS].map(flashesAt)).toEqual([
      1, 1, 2,
    ]);
  });

  it('bursts a prop as it is crushed', () => {
    const world = new World(mission);
    world.receive({
      kind: 'batch',
      tick: 10,
      packets: [{ kind: 'crushed', tick: 10, seat: 0, prop: 0, heading: 0 }],
    });
    const [x, , z] = itemAt(mission.map.props, 0).position;
    expect(named(battleAt(world, 10), 'shard')[0]?.points).toMatchObject([{ x, z }]);
    expect(battleAt(world, 200)).toEqual([]);
  });

  it('looks the same when a fight is played to a moment as after a seek to it', () => {
    const { world, masters } = openFight(['warden', 'bastille', 'longshore', 'pikeman']);
    const battle = new Battle(world.mission);
    const seen = new Set<string>();
    // What follows a mech about is eased along with it, which a seek skips.
    const settled = (strokes: Stroke[]): string =>
      JSON.stringify(strokes.filter(({ name }) => name !== 'dust' && name !== 'vapour'));

    for (let tick = 1; tick < toTicks(20); tick++) {
      const packets = masters.flatMap((master) => master.step(tick));
      world.receive({ kind: 'batch', tick, packets });
      if (tick % 17 > 0) continue;
      const sought = new World(world.mission);
      sought.receive({
        kind: 'snapshot',
        roomTick: 0,
        epoch: 0,
        tick,
        packets: world.snapshot(tick),
      });
      const played = battleAt(world, tick + 0.4, battle);
      expect(settled(battleAt(sought, tick + 0.4)), `at tick ${tick}`).toBe(settled(played));
      for (const { name } of played) seen.add(name);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['trail', 'flame', 'shard', 'tracer']));
  });
});
