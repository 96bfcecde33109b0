// What tests of any project build their missions and worlds from.
import {
  Content,
  writeEgg,
  type ContentFiles,
  type Egg,
  type EggHost,
  type Packet,
} from '@podbay/formats';
import { loadMission, type Mission } from './mission/mission';
import type { Motion } from './world/reckon';
import { World } from './world/world';

const files = import.meta.glob<string>(['../../../content/**/*.*', '!**/*.egg'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const SHIPPED_CONTENT: ContentFiles = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.replace(/.*\//, '').toLowerCase(), text]),
);

export const SHIPPED_MAPS = new Content(SHIPPED_CONTENT).list('.map');
export const SHIPPED_VEHICLES = new Content(SHIPPED_CONTENT).list('.mod');

/** An egg's text. Each host is a pod with a warden unless it says otherwise. */
export function eggOf(hosts: Partial<EggHost>[], mission: Partial<Egg> = {}): string {
  return writeEgg({
    map: 'grass',
    scenario: 'freeforall',
    time: 'day',
    weather: 'clear',
    length: 60,
    extras: [],
    ...mission,
    hosts: hosts.map((host, index) => ({
      address: `192.0.2.${index + 1}`,
      role: 'pod',
      vehicle: 'warden',
      ...host,
    })),
  });
}

export function missionOf(
  hosts: Partial<EggHost>[],
  mission: Partial<Egg> = {},
  content: ContentFiles = SHIPPED_CONTENT,
): Mission {
  return loadMission({ egg: eggOf(hosts, mission), content });
}

const ORIGIN = { x: 0, y: 0, z: 0 };
const TALLY = { score: 0, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
const STANDING = { speed: 0, targetSpeed: 0, acceleration: 0, climbRate: 0, turnRate: 0 };
const TORSO = { twist: 0, twistRate: 0, elevation: 0, elevationRate: 0, look: 'forward' } as const;

/** A world for a test to lay out by hand. `files` are laid over the shipped content. */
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
