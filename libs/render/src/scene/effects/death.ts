// A death: ammunition cooks off as the mech falls, its reactor fails, and the wreck burns out.
import type { Packet } from '@podbay/formats';
import { clamp, toSeconds, type Point } from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import { drawBlast, FIRELIGHT } from './blast';
import type { Brush } from './brush';
import { FIREBALL, FUMES, SHARDS, SPARKS } from './impacts';
import { drawForks, phaseOf } from './lightning';
import { drawBurst, drawPlume, flashAfter, WHITE, type Particles } from './particles';
import { path } from './path';
import { chance, swing } from './scatter';
import { FIRE, WIND } from './trails';

type Kill = Packet<'kill'>;

/** From the kill to the blast that takes the mech apart, and from then until its wreck is gone. */
export const BLAST_SECONDS = 1.45;
export const WRECK_SECONDS = 26;

/** They come faster and faster, and then there is a breath before the blast. */
const COOK_OFF_SECONDS = [0, 0.26, 0.46, 0.62, 0.74, 0.84];
const COOK_OFF: readonly Particles[] = [
  FUMES,
  { ...FIREBALL, count: 6 },
  SPARKS,
  { ...SHARDS, count: 3 },
];
const BREACH = { seconds: 0.75, rays: 9, color: '#7cd4ff' };
const UP: Point = { x: 0, y: 1, z: 0 };

const COLUMN: Particles = {
  stroke: 'smoke',
  count: 22,
  seconds: 7,
  throwMetres: 2.6,
  climbMetres: 46,
  radii: [1.6, 6],
  colors: ['#30262a', '#6c6870'],
  opacity: 0.85,
};
const WRECK_FIRE: Particles = {
  ...FIRE,
  count: 10,
  seconds: 0.9,
  throwMetres: 3.8,
  tall: 0.5,
  climbMetres: 7,
  radii: [4.2, 2.2],
};
const EMBERS: Particles = {
  ...SPARKS,
  count: 9,
  seconds: 2.2,
  throwMetres: 5,
  climbMetres: 14,
  radii: [0.16, 0.08],
};

const [point, tip] = [new Vector3(), new Vector3()];

export function drawDeath(brush: Brush, kill: Kill, tick: number): void {
  const seconds = toSeconds(tick - kill.tick);
  const sinceBlast = seconds - BLAST_SECONDS;
  if (seconds < 0 || sinceBlast >= WRECK_SECONDS) return;
  const seed = kill.tick * 64 + kill.seat;
  if (sinceBlast < 1) drawCookOffs(brush, kill, seconds, seed);
  if (sinceBlast < 0) return drawBreach(brush, kill, seconds, phaseOf(tick - kill.tick, kill.tick));
  drawBurning(brush, kill, sinceBlast);
  drawBlast(brush, kill, sinceBlast, seed);
}

/** Where the torso is, as it falls. */
function torsoOf(kill: Kill, seconds: number): Vector3 {
  return point.set(kill.x, kill.y + 8 - 4.5 * (seconds / BLAST_SECONDS) ** 2, kill.z);
}

function drawCookOffs(brush: Brush, kill: Kill, seconds: number, seed: number): void {
  for (const [index, start] of COOK_OFF_SECONDS.entries()) {
    const age = seconds - start;
    const at = torsoOf(kill, start).add(
      tip
        .set(swing(seed, index), 0.5 * swing(seed, index + 8), swing(seed, index + 16))
        .multiplyScalar(3),
    );
    for (const particles of COOK_OFF)
      drawBurst(brush, particles, at, age, seed + index, index ? 1.25 : 1.7);
    const flash = flashAfter(age, 0.22);
    if (flash > 0) brush.star(at, 10 * Math.sqrt(flash), colorOf(FIRELIGHT), 1, index);
  }
}

/** Light breaks out through the armour ray by ray, and a ring closes in on the reactor. */
function drawBreach(brush: Brush, kill: Kill, seconds: number, phase: number): void {
  const build = 1 - (BLAST_SECONDS - seconds) / BREACH.seconds;
  if (build <= 0) return;
  const color = colorOf(BREACH.color);
  const core = torsoOf(kill, seconds);
  for (let ray = 0; ray < BREACH.rays; ray++) {
    const out = clamp(6 * (build - (0.8 * ray) / BREACH.rays), 0, 1);
    const metres = out * (16 + 18 * chance(kill.tick, ray));
    tip.setFromSphericalCoords(
      metres,
      0.25 + 1.3 * chance(kill.tick, ray + 16),
      2.4 * ray + 0.4 * build,
    );
    if (out > 0)
      brush.ribbon('arc', path.clear().add(core, 0.25, 1.2).add(tip.add(core), 2.6, 0.1), color);
  }
  drawForks(brush, core, 9, color, build, phase);
  brush.ribbon(
    'arc',
    path.hoop(core, UP, 5.1 + 17 * (1 - build * build), 0.3, build * build),
    color,
  );
  brush.pool(kill, 20, color, 0.6 * build);
  brush.glow(core, 4 + 7 * build, color, build);
  brush.star(core, 12 * build ** 3, WHITE, 1, 2 * build);
}

function drawBurning(brush: Brush, kill: Kill, seconds: number): void {
  const left = WRECK_SECONDS - seconds;
  const blaze = clamp(Math.min(2 * seconds, left / 8 - 0.6), 0, 1);
  const flicker = 0.85 + 0.15 * Math.sin(seconds * 13) * Math.sin(seconds * 5);
  brush.scorch(kill, 15, 0.65 * clamp(Math.min(4 * seconds, left / 3), 0, 1));
  brush.pool(kill, 12, colorOf(FIRELIGHT), 0.55 * blaze * flicker);

  point.set(kill.x, kill.y + 2, kill.z);
  const phase = seconds + kill.seat * 9;
  drawPlume(brush, WRECK_FIRE, point, { seconds: phase, strength: blaze });
  drawPlume(brush, EMBERS, point, { seconds: phase, drift: WIND, strength: blaze });
  const strength = clamp(Math.min((seconds - 1) / 3, left / 8), 0, 1) ** 2;
  drawPlume(brush, COLUMN, point.setY(kill.y + 4), { seconds: phase, drift: WIND, strength });
}
