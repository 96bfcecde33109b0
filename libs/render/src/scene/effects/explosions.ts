// What a shot throws up where it lands. Each family has its own explosion, and the ground has one.
import {
  BEAM_TICKS,
  distance,
  explosionsOf,
  toSeconds,
  type Explosion,
  type Point,
  type Weapon,
  type World,
} from '@podbay/sim';
import { Color } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { blastLight } from './death';
import { drawBurst, type Particles } from './particles';

/** The particles below are those of a blast of this size. */
const USUAL_BLAST_METRES = 2.6;
const FLASH_REACH_METRES = 22;
/** However many strike it at once, a mech keeps its own colour. */
const MAX_FLASH = 0.5;

const SPARKS: Particles = {
  stroke: 'spark',
  count: 12,
  seconds: 0.8,
  throwMetres: 11,
  climbMetres: -6,
  radii: [0.2, 0.08],
  colors: ['#fff4c8', '#ff7a1e'],
  opacity: 1,
};
const FIREBALL: Particles = {
  stroke: 'flame',
  count: 5,
  seconds: 0.45,
  throwMetres: 2.4,
  climbMetres: 1,
  radii: [0.8, 1.7],
  colors: ['#fff2b0', '#f0541a'],
  opacity: 1,
};
export const FUMES: Particles = {
  stroke: 'smoke',
  count: 4,
  seconds: 1.4,
  throwMetres: 2.5,
  climbMetres: 4.5,
  radii: [0.7, 2.2],
  colors: ['#38322e', '#6a6866'],
  opacity: 0.55,
};
const EARTH: Particles = {
  ...FUMES,
  count: 6,
  throwMetres: 5,
  climbMetres: 3,
  radii: [1, 3],
  colors: ['#6a5638', '#b0a488'],
};
const SHRAPNEL: Particles = { ...SPARKS, seconds: 0.5, throwMetres: 17, climbMetres: -3 };

/** From the back to the front. */
const BURSTS: Record<Weapon['family'] | 'ground', readonly Particles[]> = {
  laser: [FUMES, { ...FIREBALL, count: 3 }, SPARKS],
  ppc: [
    FUMES,
    { ...FIREBALL, colors: ['#f2fbff', '#3f7dff'] },
    { ...SPARKS, climbMetres: -1, colors: ['#ffffff', '#58b4ff'] },
  ],
  gauss: [
    { ...FUMES, colors: ['#c8d0d8', '#8c949c'] },
    { ...SHRAPNEL, count: 22, colors: ['#ffffff', '#b4dcff'] },
  ],
  cannon: [FUMES, { ...FIREBALL, count: 3, seconds: 0.25 }, SHRAPNEL],
  missile: [
    { ...FUMES, count: 3, radii: [1.2, 3] },
    { ...FIREBALL, count: 4, seconds: 0.6, radii: [1.2, 2.4] },
    { ...SPARKS, count: 5 },
  ],
  ground: [EARTH, { ...FIREBALL, count: 3, seconds: 0.28 }, { ...SPARKS, count: 6 }],
};

const tint = new Color();
const worked = new WeakMap<World['events'], Explosion[]>();

/** 1 as a weapon fires, and 0 once its light is gone. A shot stamped just ahead of our clock waits. */
export function beamStrength(ageTicks: number): number {
  return ageTicks < 0 || ageTicks >= BEAM_TICKS ? 0 : 1 - (ageTicks / BEAM_TICKS) ** 3;
}

/** Every mech asks in every frame, so they are worked out once for each change in the events. */
export function explosionsIn(world: World): readonly Explosion[] {
  const explosions = worked.get(world.events) ?? explosionsOf(world);
  worked.set(world.events, explosions);
  return explosions;
}

export function drawExplosion(brush: Brush, explosion: Explosion, tick: number): void {
  const { weapon, struck, seat, x } = explosion;
  const age = tick - explosion.tick;
  const seed = explosion.tick * 64 + seat + Math.round(x * 8);
  const scale = weapon.blastMetres / USUAL_BLAST_METRES;
  for (const particles of BURSTS[struck === 'ground' ? struck : weapon.family]) {
    drawBurst(brush, particles, explosion, toSeconds(age), seed, scale);
  }

  const strength = beamStrength(age);
  if (strength === 0) return;
  brush.glow(explosion, weapon.blastMetres, colorOf(weapon.color), 0.7 * strength);
  brush.glow(explosion, weapon.blastMetres * 0.35, colorOf('#ffffff'), strength);
}

/** The light that nearby explosions and blasts throw on a mech standing at `feet`. */
export function flashOf(world: World, feet: Point, tick: number, light: Color): void {
  light.setScalar(0);
  for (const event of world.events) {
    if (event.kind === 'kill') light.add(blastLight(event, feet, tick, tint));
  }
  for (const explosion of explosionsIn(world)) {
    const nearness = Math.max(0, 1 - distance(explosion, feet) / FLASH_REACH_METRES);
    tint.copy(colorOf(explosion.weapon.color));
    light.add(tint.multiplyScalar(0.8 * nearness * beamStrength(tick - explosion.tick)));
  }
  light.multiplyScalar(MAX_FLASH / Math.max(MAX_FLASH, light.r, light.g, light.b));
}
