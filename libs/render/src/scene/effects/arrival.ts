// A mech's arrival: a shaft of light strikes its drop zone, and leaves it standing there, aglow.
import type { Packet } from '@podbay/formats';
import { clamp, toSeconds } from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { drawBurst, type Particles } from './particles';

export const ARRIVAL_COLOR = '#5fdcf0';
const ARRIVAL_SECONDS = 1.6;

const SHAFT_METRES = 400;
const RINGS = 3;
const DOWNWASH: Particles = {
  stroke: 'smoke',
  count: 12,
  seconds: ARRIVAL_SECONDS,
  throwMetres: 13,
  climbMetres: 0,
  radii: [1, 3.2],
  colors: ['#c8d8d8', '#b8b49c'],
  opacity: 0.3,
};

const [foot, head] = [new Vector3(), new Vector3()];

/** It starts from nothing, so that a mech held at its first tick for a countdown looks itself. */
export function arrivalGlow(ageTicks: number): number {
  const seconds = toSeconds(ageTicks);
  return clamp(seconds / 0.06, 0, 1) * clamp(1 - seconds / ARRIVAL_SECONDS, 0, 1) ** 2;
}

export function drawArrival(brush: Brush, drop: Packet<'drop'>, tick: number): void {
  const glow = arrivalGlow(tick - drop.tick);
  if (glow === 0) return;
  const seconds = toSeconds(tick - drop.tick);
  const color = colorOf(ARRIVAL_COLOR);

  brush.pool(drop, 16, color, glow);
  brush.ring(drop, 4 + 20 * Math.sqrt(seconds), color, glow);
  drawBurst(brush, DOWNWASH, drop, seconds, drop.tick + drop.seat);
  for (let ring = 0; ring < RINGS; ring++) {
    foot.set(drop.x, drop.y + (ring + 1) * 9 * seconds, drop.z);
    brush.ring(foot, 6.5 - ring, color, 1.4 * glow);
  }
  foot.copy(drop);
  head.copy(drop).setY(drop.y + SHAFT_METRES);
  brush.streak(foot, head, 1 + 3 * glow, color, 0.6 * glow);
  brush.streak(foot, head, 1.2 * glow, colorOf('#ffffff'), glow);
}
