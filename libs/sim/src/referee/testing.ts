// A referee and its world, with a test speaking for every master.
import { quantise, type Egg, type EggHost, type Packet } from '@podbay/formats';
import type { Mission } from '../mission/mission';
import { missionOf } from '../testing';
import { toTicks } from '../time';
import { motionOfDrop } from '../world/reckon';
import { World } from '../world/world';
import { referee } from './referee';

export function refereed(
  scenario: string,
  hosts: Partial<EggHost>[],
  egg: Partial<Egg> = {},
  adapt = (mission: Mission): Mission => mission,
) {
  const mission = adapt(missionOf(hosts, { scenario, length: 600, ...egg }));
  const world = new World(mission);
  const log: Packet[] = [];
  const silent = new Set<number>();
  let tick = 0;

  const say = (...packets: Packet[]): void => {
    world.receive({ kind: 'batch', tick, packets });
    const rulings = referee(world, tick, packets).map(quantise);
    world.receive({ kind: 'batch', tick, packets: rulings });
    log.push(...packets, ...rulings);
  };
  const standing = (seat: number) => world.latest('standing', seat) as Packet<'standing'>;
  const about = (seat: number) => ({ tick, seat, life: standing(seat).life });
  const motion = (seat: number): Packet<'motion'> => ({
    ...(world.latest('motion', seat) ?? motionOfDrop(world.latest('drop', seat) as Packet<'drop'>)),
    tick,
  });
  const endTick = toTicks(mission.egg.length);
  say({ kind: 'schedule', tick, startRoomTick: 0, startTick: 0, holdTick: null, endTick });

  return {
    mission,
    world,
    log,
    silent,
    say,
    standing,
    about,
    tick: () => tick,
    scores: () => mission.seats.map(({ index }) => standing(index).score),
    place: (seat: number, x: number, z: number) => say({ ...motion(seat), x, z }),
    hit(attacker: number, victim: number, amount: number): void {
      const hits = [{ weapon: 0, zone: 0, amount, damageType: 'laser' } as const];
      say({ kind: 'damage', ...about(victim), attacker, hits });
    },
    kill(killer: number | null, victim: number, cause: Packet<'death'>['cause'] = 'destroyed') {
      say({ kind: 'death', ...about(victim), killer, cause });
    },
    /** In one step, as a room does after a stall. Every master that is not `silent` speaks. */
    wait(seconds: number): void {
      tick += toTicks(seconds);
      say(...mission.seats.flatMap(({ index }) => (silent.has(index) ? [] : motion(index))));
    },
  };
}
