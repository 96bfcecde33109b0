// What a mech leaves in the air behind it: smoke and flame from its damage, coolant, and dust.
import { clamp, type Point, type Pose, type Presence } from '@podbay/sim';
import { Vector3 } from 'three';
import type { Brush } from './brush';
import { drawPlume, type Particles } from './particles';

/** In metres a second. */
export const WIND: Point = { x: 2.2, y: 0, z: 0.8 };
export const SMOKING_LEVEL = 0.5;
const BURNING_LEVEL = 0.8;
const DUSTY_SPEED = 9;
/** Coolant leaves by a vent in each side of the back, this fast. */
const VENT = { outSpeed: 7, backSpeed: 5 };

export const FIRE: Particles = {
  stroke: 'tongue',
  count: 4,
  seconds: 0.6,
  throwMetres: 0.7,
  climbMetres: 3.6,
  radii: [2.5, 1.2],
  opacity: 1,
};
const SMOKE: Particles = {
  stroke: 'smoke',
  count: 7,
  seconds: 1.3,
  throwMetres: 0.9,
  climbMetres: 7,
  radii: [0.5, 1.7],
  colors: ['#282226', '#6c6a70'],
  opacity: 0.75,
};
const DUST: Particles = {
  stroke: 'dust',
  count: 5,
  seconds: 0.9,
  throwMetres: 2.2,
  climbMetres: 1.8,
  tall: 0.5,
  radii: [0.6, 2],
  opacity: 0.5,
};
const VAPOUR: Particles = {
  stroke: 'vapour',
  count: 12,
  seconds: 0.9,
  throwMetres: 1,
  climbMetres: 3.5,
  radii: [0.3, 2.3],
  opacity: 0.8,
};

const [drift, vent, jet] = [new Vector3(), new Vector3(), new Vector3()];
const UP = new Vector3(0, 1, 0);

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

/** The wake of a mech at a run. */
export function drawDust(brush: Brush, pose: Pose, seconds: number, seat: number): void {
  const strength = clamp(Math.abs(pose.speed) / DUSTY_SPEED - 1, 0, 1);
  if (strength === 0) return;
  drawPlume(brush, DUST, pose, { seconds: seconds + seat, drift: wakeOf(pose, 0.9), strength });
}

export function drawCoolant(brush: Brush, { pose, seat }: Presence, seconds: number): void {
  const { body, centreHeight } = seat.blueprint;
  const facing = pose.heading + pose.twist;
  for (let side = -1; side <= 1; side += 2) {
    vent.set(0.4 * side * body.radius, centreHeight, 0.5 * body.radius).applyAxisAngle(UP, facing);
    jet
      .set(side * VENT.outSpeed, 0, VENT.backSpeed)
      .applyAxisAngle(UP, facing)
      .add(wakeOf(pose, 0.5));
    drawPlume(brush, VAPOUR, vent.add(pose), { seconds: seconds + 3.3 * side, drift: jet });
  }
}

/** How the air moves past a mech. `lag` is how fully a particle is left behind. */
function wakeOf({ heading, speed }: Pose, lag: number): Point {
  return drift
    .set(Math.sin(heading), 0, Math.cos(heading))
    .multiplyScalar(speed * lag)
    .add(WIND);
}
