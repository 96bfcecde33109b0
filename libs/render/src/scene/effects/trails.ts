// What a mech leaves in the air behind it: smoke and flame from its damage, and dust from its feet.
import { clamp, type Point, type Pose } from '@podbay/sim';
import { Vector3 } from 'three';
import type { Brush } from './brush';
import { drawPlume, type Particles } from './particles';

/** In metres a second. */
export const WIND: Point = { x: 2.2, y: 0, z: 0.8 };
export const SMOKING_LEVEL = 0.5;
const BURNING_LEVEL = 0.8;
const DUSTY_SPEED = 9;

export const FIRE: Particles = {
  stroke: 'flame',
  count: 4,
  seconds: 0.6,
  throwMetres: 0.6,
  climbMetres: 2.6,
  radii: [0.95, 0.25],
  colors: ['#ffe890', '#f04812'],
  opacity: 0.95,
};
const SMOKE: Particles = {
  stroke: 'smoke',
  count: 9,
  seconds: 1.3,
  throwMetres: 1,
  climbMetres: 6,
  radii: [0.5, 2.1],
  colors: ['#221e1c', '#5c5a5a'],
  opacity: 0.6,
};
const DUST: Particles = {
  stroke: 'smoke',
  count: 7,
  seconds: 0.8,
  throwMetres: 2.6,
  climbMetres: 1.2,
  radii: [0.7, 2.2],
  colors: ['#a89c70', '#c4bc9c'],
  opacity: 0.3,
};

const drift = new Vector3();

export function drawDamageSmoke(
  brush: Brush,
  source: Point,
  pose: Pose,
  level: number,
  seconds: number,
): void {
  if (level < SMOKING_LEVEL) return;
  drawPlume(brush, SMOKE, source, { seconds, drift: wakeOf(pose, 0.6), strength: level });
  if (level >= BURNING_LEVEL)
    drawPlume(brush, FIRE, source, { seconds, drift: wakeOf(pose, 0.15) });
}

export function drawDust(brush: Brush, pose: Pose, seconds: number, seat: number): void {
  const strength = clamp(Math.abs(pose.speed) / DUSTY_SPEED - 1, 0, 1);
  if (strength === 0) return;
  drawPlume(brush, DUST, pose, { seconds: seconds + seat, drift: wakeOf(pose, 0.9), strength });
}

/** How the air moves past a mech. `lag` is how fully a particle is left behind. */
export function wakeOf({ heading, speed }: Pose, lag: number): Point {
  return drift
    .set(Math.sin(heading), 0, Math.cos(heading))
    .multiplyScalar(speed * lag)
    .add(WIND);
}
