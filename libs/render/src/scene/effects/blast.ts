// A reactor going up: a flash, a shock wave, burning debris, and a fireball that rises as a mushroom.
import { clamp, lerp, type Point } from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush, Puff } from './brush';
import { DUST_SKIRT, FIREBALL, SHARDS, SPARKS } from './impacts';
import { drawBurst, flashAfter, WHITE, type Particles } from './particles';
import { LINK_METRES, path } from './path';
import { chance, swing } from './scatter';

export const FIRELIGHT = '#ff9a3c';

const BALL: Particles = {
  ...FIREBALL,
  count: 22,
  seconds: 1.25,
  throwMetres: 13,
  climbMetres: 5,
  radii: [3, 6.5],
};
const PALL: Particles = {
  stroke: 'smoke',
  count: 12,
  seconds: 2.8,
  throwMetres: 15,
  climbMetres: 7,
  radii: [1.5, 6],
  colors: ['#6a2c1c', '#403a42'],
  opacity: 0.95,
};
const STEM: Particles = {
  ...BALL,
  count: 9,
  seconds: 2.2,
  throwMetres: 2.5,
  tall: 7,
  climbMetres: 8,
  radii: [2, 4],
};
const CAP_FIRE: Particles = {
  ...BALL,
  count: 12,
  seconds: 2.6,
  throwMetres: 7,
  tall: 0.55,
  climbMetres: 0,
  radii: [3, 6],
};
const CAP_SMOKE: Particles = {
  ...PALL,
  count: 16,
  seconds: 6,
  throwMetres: 14,
  tall: 0.55,
  climbMetres: 0,
  radii: [2.5, 8.5],
};
const GROUND_WAVE: Particles = {
  ...DUST_SKIRT,
  count: 30,
  seconds: 2,
  throwMetres: 36,
  radii: [2, 5],
};
const THROWN: readonly Particles[] = [
  { ...SPARKS, count: 40, seconds: 1.6, throwMetres: 52, climbMetres: -18, radii: [0.4, 0.12] },
  {
    ...SHARDS,
    count: 16,
    seconds: 2,
    throwMetres: 34,
    climbMetres: -24,
    radii: [1, 1],
    colors: ['#484044', '#28282c'],
  },
];
const AFTERSHOCK: Particles = {
  ...FIREBALL,
  count: 6,
  seconds: 0.7,
  throwMetres: 4,
  radii: [1.5, 3.6],
};
const AFTERSHOCK_SECONDS = [0.7, 1.05, 1.6];
const DEBRIS = { count: 9, gravity: 26, trailSeconds: 1.2, linkSeconds: 0.27, color: '#5c5056' };
/** The ring in the air is tilted, since a level one is seen edge on. */
const RING_TILT_RADIANS = 0.3;

const [point, thrown] = [new Vector3(), new Vector3()];
const puff: Puff = { opacity: 1, spin: 0, spent: 0 };

/** `feet` is where the mech stood, `seconds` ago. */
export function drawBlast(brush: Brush, feet: Point, seconds: number, seed: number): void {
  if (seconds >= CAP_SMOKE.seconds) return;
  drawBurst(brush, GROUND_WAVE, above(feet, 1), seconds, seed);
  const core = above(feet, 4);
  drawBurst(brush, PALL, core, seconds - 0.12, seed);
  drawBurst(brush, BALL, core, seconds, seed + 1);
  drawBurst(brush, STEM, core, seconds - 0.1, seed);
  for (const particles of THROWN)
    drawBurst(brush, particles, core, seconds, seed + particles.count);
  drawFlash(brush, feet, seconds, seed);

  const capMetres = 6 + 26 * (1 - Math.exp(-1.1 * seconds)) + 3 * seconds;
  drawBurst(brush, CAP_FIRE, above(feet, capMetres), seconds - 0.1, seed + 2);
  drawBurst(brush, CAP_SMOKE, above(feet, capMetres + 2), seconds - 0.35, seed + 3);
  for (const [index, start] of AFTERSHOCK_SECONDS.entries()) {
    point.setFromCylindricalCoords(11, seed + 2.2 * index, 2).add(feet);
    drawBurst(brush, AFTERSHOCK, point, seconds - start, seed + index);
  }
  const pieces = DEBRIS.count * brush.detailAt(feet, 60);
  for (let piece = 0; piece < pieces; piece++)
    drawDebris(brush, feet, seconds, seed + piece, piece);
}

function drawFlash(brush: Brush, feet: Point, seconds: number, seed: number): void {
  const [glare, shock] = [flashAfter(seconds, 1.1), flashAfter(seconds, 0.8)];
  if (glare === 0) return;
  const color = colorOf(FIRELIGHT);
  brush.pool(feet, 40, color, 0.8 * glare * brush.flashes);
  brush.ring(feet, 6 + 62 * (1 - glare), colorOf('#ffe6b8'), 1.2 * Math.sqrt(glare));
  const core = above(feet, 5);
  brush.glow(core, 24, color, 0.5 * shock * brush.flashes);
  const flash = flashAfter(seconds, 0.25);
  if (flash > 0) brush.star(core, 26 + 14 * flash, colorOf('#ffe070'), Math.min(1, 2 * flash), 0.2);
  if (shock === 0) return;
  thrown.setFromSphericalCoords(1, RING_TILT_RADIANS, seed);
  path.hoop(
    above(feet, 9 + 8 * seconds),
    thrown,
    6 + 38 * (1 - shock),
    1.5 * shock + 0.1,
    Math.sqrt(shock),
  );
  brush.ribbon('arc', path, colorOf('#58c0ff'));
}

/** A burning piece arcs away, and leaves a trail of smoke. Where it lands it burns a little longer. */
function drawDebris(brush: Brush, feet: Point, seconds: number, seed: number, piece: number): void {
  const climb = lerp(19, 36, chance(seed, 0));
  const flightSeconds = (2 * climb) / DEBRIS.gravity;
  const head = Math.min(seconds, flightSeconds);
  thrown.setFromCylindricalCoords(
    lerp(10, 22, chance(seed, 1)),
    2.4 * piece + swing(seed, 2),
    climb,
  );
  const tail = Math.max(0, seconds - DEBRIS.trailSeconds);
  if (tail >= head) return;

  path.clear();
  for (
    let link = Math.floor(tail / DEBRIS.linkSeconds);
    link < head / DEBRIS.linkSeconds + 1;
    link++
  ) {
    const at = clamp(link * DEBRIS.linkSeconds, tail, head);
    const spent = (seconds - at) / DEBRIS.trailSeconds;
    point.copy(feet).addScaledVector(thrown, at).y += 1 - (DEBRIS.gravity / 2) * at * at;

    path.add(
      point,
      0.7 + 0.9 * spent,
      Math.min(0.9, 4 * (1 - spent)),
      LINK_METRES * (at / DEBRIS.linkSeconds + 3 * piece),
      spent,
    );
  }
  brush.ribbon('trail', path, colorOf(DEBRIS.color));
  puff.spin = swing(seed, 3);
  puff.spent = 0.15 + (0.85 * (seconds - head)) / DEBRIS.trailSeconds;
  brush.billow(seconds > head ? 'tongue' : 'flame', point, 2 * (1.15 - puff.spent), WHITE, puff);
}

function above(feet: Point, metres: number): Vector3 {
  return point.set(feet.x, feet.y + metres, feet.z);
}
