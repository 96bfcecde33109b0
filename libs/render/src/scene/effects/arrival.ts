// A mech's arrival: a shaft of light strikes its drop zone, and leaves it standing there, aglow.
import type { Packet } from '@podbay/formats';
import { clamp, toSeconds, type Point } from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { DUST_SKIRT, SPARKS } from './impacts';
import { drawForks, phaseOf } from './lightning';
import { drawBurst, flashAfter, type Particles } from './particles';
import { path } from './path';

export const ARRIVAL_COLOR = '#5fdcf0';
const ARRIVAL_SECONDS = 1.6;

const SHAFT_KNOT_METRES = [0, 12, 60, 400];
const HOOPS = 4;
const UP: Point = { x: 0, y: 1, z: 0 };
const DOWNWASH: Particles = {
  ...DUST_SKIRT,
  count: 18,
  seconds: ARRIVAL_SECONDS,
  throwMetres: 16,
  radii: [0.6, 2.6],
};
const MOTES: Particles = {
  ...SPARKS,
  count: 22,
  seconds: ARRIVAL_SECONDS,
  throwMetres: 7,
  tall: 0.4,
  climbMetres: 26,
  colors: ['#ffffff', ARRIVAL_COLOR],
};

const spot = new Vector3();

/** It starts from nothing, so that a mech held at its first tick for a countdown looks itself. */
export function arrivalGlow(ageTicks: number): number {
  const seconds = toSeconds(ageTicks);
  return clamp(seconds / 0.06, 0, 1) * clamp(1 - seconds / ARRIVAL_SECONDS, 0, 1) ** 2;
}

export function drawArrival(brush: Brush, drop: Packet<'drop'>, tick: number): void {
  const age = tick - drop.tick;
  const glow = arrivalGlow(age);
  if (glow === 0) return;
  const [seconds, seed] = [toSeconds(age), drop.tick + drop.seat];
  const color = colorOf(ARRIVAL_COLOR);
  const above = (metres: number): Vector3 => spot.set(drop.x, drop.y + metres, drop.z);

  brush.pool(drop, 16, color, glow);
  brush.ring(drop, 4 + 20 * Math.sqrt(seconds), color, 1.5 * glow);
  drawBurst(brush, DOWNWASH, above(0.6), seconds, seed);
  drawBurst(brush, MOTES, spot, seconds, seed);
  drawForks(brush, above(5), 9, color, flashAfter(seconds, 0.7) * 2 * glow, phaseOf(age, seed));
  brush.star(spot, 18 * glow, color, flashAfter(seconds, 0.3), 0);
  for (let hoop = 1; hoop <= HOOPS; hoop++) {
    path.hoop(
      above(1 + hoop * 9 * seconds),
      UP,
      8 - 0.7 * hoop,
      0.45 * glow + 0.1,
      Math.min(1, 3 * glow),
    );
    brush.ribbon('arc', path, color);
  }
  path.clear();
  for (const metres of SHAFT_KNOT_METRES)
    path.add(above(metres), 6 * glow * glow, Math.min(1, 2 * glow), -metres);
  brush.ribbon('bolt', path, color);
}
