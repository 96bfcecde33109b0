// A world that a test lays out by hand, and a listener who stands at its origin and faces -Z.
import type { Egg, EggHost, Packet } from '@podbay/formats';
import { World, type Motion } from '@podbay/sim';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import type { Hearing } from './hearing';

const ORIGIN = { x: 0, y: 0, z: 0 };
const TALLY = { score: 0, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
const STANDING = { speed: 0, targetSpeed: 0, acceleration: 0, climbRate: 0, turnRate: 0 };
const TORSO = { twist: 0, twistRate: 0, elevation: 0, elevationRate: 0, look: 'forward' } as const;

/** `files` are laid over the shipped content. */
export function worldOf(hosts: Partial<EggHost>[], egg: Partial<Egg> = {}, files = {}): World {
  return new World(missionOf(hosts, egg, { ...SHIPPED_CONTENT, ...files }));
}

export function tell(world: World, tick: number, ...packets: Packet[]): void {
  world.receive({ kind: 'batch', tick, packets });
}

/** It has been there since tick 0, and `motion` is its latest word. */
export function stand(world: World, seat: number, motion: Partial<Motion> = {}): void {
  const about = { tick: 0, seat, life: 1 };
  const place = { ...about, ...ORIGIN, heading: 0 };
  const gait = { gait: 'stand', stride: 0, strideRate: 0 } as const;
  const ruling = { status: 'active', protectedUntilTick: 0, returnTick: 0, killer: null } as const;
  world.receive({
    kind: 'batch',
    tick: motion.tick ?? 0,
    packets: [
      { kind: 'drop', ...place, x: motion.x ?? 0, z: motion.z ?? 0 },
      { kind: 'standing', ...about, ...TALLY, ...ruling },
      { kind: 'motion', ...place, ...STANDING, ...TORSO, ...gait, ...motion },
    ],
  });
}

export function shot(tick: number, seat: number, more: Partial<Packet<'fire'>> = {}): Packet {
  return { kind: 'fire', tick, seat, weapon: 0, ...ORIGIN, struck: 'nothing', ...more };
}

export function hearingOf(world: World, tick: number, more: Partial<Hearing> = {}): Hearing {
  const listener = { eye: ORIGIN, yaw: 0, pitch: 0, seat: null };
  return {
    world,
    tick,
    phase: 'running',
    clock: null,
    speed: 1,
    listener,
    instruments: null,
    ...more,
  };
}
