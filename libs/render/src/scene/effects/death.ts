// A death: ammunition cooks off as the mech falls, its reactor goes, and the wreck burns out.
import type { Packet } from '@podbay/formats';
import { between, clamp, distance, seededRandom, toSeconds, type Point } from '@podbay/sim';
import { Vector2, Vector3, type Color } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { drawBurst, drawPlume, type Particles } from './particles';
import { FIRE, WIND } from './trails';

type Kill = Packet<'kill'>;

/** From the kill to the blast that takes the mech apart, and from then until its wreck is gone. */
export const BLAST_SECONDS = 1.45;
export const WRECK_SECONDS = 26;

const COOK_OFFS = 6;
const COOK_OFF_GAP_SECONDS = 0.2;
const FLASH_SECONDS = 0.9;
const FLASH_REACH_METRES = 90;
const FIRELIGHT = '#ff9a3c';
const LEVEL = new Vector2();

const COOK_OFF: Particles = {
  stroke: 'flame',
  count: 6,
  seconds: 0.55,
  throwMetres: 3.5,
  climbMetres: 1.5,
  radii: [0.9, 2.2],
  colors: ['#fff6c0', '#ee4a14'],
  opacity: 1,
};
const FIREBALL: Particles = {
  ...COOK_OFF,
  count: 20,
  seconds: 1.3,
  throwMetres: 11,
  climbMetres: 8,
  radii: [2.5, 5.2],
  colors: ['#ffc83c', '#a8240c'],
};
const FIREBALL_CORE: Particles = {
  ...FIREBALL,
  count: 9,
  seconds: 1.1,
  throwMetres: 6.5,
  radii: [2, 3.6],
  colors: ['#fffbe0', '#ffa424'],
};
const SHRAPNEL: Particles = {
  stroke: 'spark',
  count: 44,
  seconds: 1.9,
  throwMetres: 48,
  climbMetres: -22,
  radii: [0.2, 0.1],
  colors: ['#ffd878', '#ff5a14'],
  opacity: 1,
};
const SPARKS: Particles = { ...SHRAPNEL, count: 8, seconds: 0.8, throwMetres: 16, climbMetres: -8 };
const CLOUD: Particles = {
  stroke: 'smoke',
  count: 14,
  seconds: 4,
  throwMetres: 12,
  climbMetres: 22,
  radii: [2.5, 7.5],
  colors: ['#2a2220', '#5a5654'],
  opacity: 0.85,
};
const COLUMN: Particles = {
  ...CLOUD,
  count: 16,
  seconds: 6,
  throwMetres: 2.5,
  climbMetres: 36,
  radii: [1.3, 5.5],
  opacity: 0.55,
};
const WRECK_FIRE: Particles = {
  ...FIRE,
  count: 7,
  throwMetres: 2.2,
  climbMetres: 5,
  radii: [1.7, 0.4],
};

const point = new Vector3();

export function drawDeath(brush: Brush, kill: Kill, tick: number): void {
  const seconds = toSeconds(tick - kill.tick);
  const sinceBlast = seconds - BLAST_SECONDS;
  if (seconds < 0 || sinceBlast >= WRECK_SECONDS) return;
  if (sinceBlast >= 0) {
    drawBurning(brush, kill, sinceBlast);
    drawBlast(brush, kill, sinceBlast);
  }
  if (sinceBlast < 1) drawCookOffs(brush, kill, seconds);
}

/** The light that a kill's blast throws on a point. */
export function blastLight(kill: Kill, on: Point, tick: number, light: Color): Color {
  const nearness = Math.max(0, 1 - distance(kill, on) / FLASH_REACH_METRES);
  const flash = flashAfter(toSeconds(tick - kill.tick) - BLAST_SECONDS);
  return light.copy(colorOf(FIRELIGHT)).multiplyScalar(1.3 * nearness * flash);
}

function flashAfter(seconds: number, lasting = FLASH_SECONDS): number {
  return seconds < 0 ? 0 : Math.max(0, 1 - seconds / lasting) ** 2;
}

function drawCookOffs(brush: Brush, kill: Kill, seconds: number): void {
  const random = seededRandom(kill.tick, kill.seat);
  for (let index = 0; index < COOK_OFFS; index++) {
    const age = seconds - index * COOK_OFF_GAP_SECONDS;
    // They follow the torso down.
    point.set(between(random, -3, 3), 8.5 - 0.16 * index ** 2, between(random, -3, 3)).add(kill);
    drawBurst(brush, COOK_OFF, point, age, kill.tick + index);
    drawBurst(brush, SPARKS, point, age, kill.tick + index);
    brush.glow(point, 7, colorOf(FIRELIGHT), flashAfter(age, 0.3));
  }
}

function drawBlast(brush: Brush, kill: Kill, seconds: number): void {
  const flash = flashAfter(seconds);
  brush.pool(kill, 36, colorOf(FIRELIGHT), 0.7 * flash);
  brush.ring(kill, 6 + 55 * Math.sqrt(seconds), colorOf('#ffdca8'), 0.7 * flash);
  point.set(kill.x, kill.y + 3.5, kill.z);
  drawBurst(brush, CLOUD, point, seconds - 0.15, kill.tick);
  brush.glow(point, 24, colorOf(FIRELIGHT), 0.8 * flash);
  drawBurst(brush, FIREBALL, point, seconds, kill.tick);
  drawBurst(brush, FIREBALL_CORE, point, seconds, kill.tick);
  drawBurst(brush, SHRAPNEL, point, seconds, kill.tick);

  brush.glow(point, 15, colorOf('#ffffff'), 1.5 * flashAfter(seconds, 0.22));
}

function drawBurning(brush: Brush, kill: Kill, seconds: number): void {
  const left = WRECK_SECONDS - seconds;
  const blaze = clamp(left / 8 - 0.8, 0, 1);
  const flicker = 0.85 + 0.15 * Math.sin(seconds * 13) * Math.sin(seconds * 5);
  brush.shadow(kill, 13, LEVEL, 0.6 * clamp(left / 3, 0, 1));
  brush.pool(kill, 12, colorOf(FIRELIGHT), 0.35 * blaze * flicker);

  point.set(kill.x, kill.y + 2, kill.z);
  const strength = clamp(Math.min(seconds / 2, left / 8), 0, 1);
  drawPlume(brush, COLUMN, point, { seconds: seconds + kill.seat * 9, drift: WIND, strength });
  drawPlume(brush, WRECK_FIRE, point, { seconds, strength: blaze });
}
