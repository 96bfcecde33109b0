import { itemAt, type Packet } from '@podbay/formats';
import { EXPLOSION_STAGGER_TICKS, World } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { battleAt, named } from './testing';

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
});
