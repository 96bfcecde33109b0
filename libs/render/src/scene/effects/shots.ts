// A weapon firing: its recoil, and its beam or the flash at its muzzle.
import type { Packet } from '@podbay/formats';
import { BEAM_TICKS, toSeconds, type Point, type Weapon } from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { beamStrength } from './explosions';
import { drawLightning, phaseOf, type Lightning } from './lightning';
import { drawBurst, flashAfter, WHITE, type Particles } from './particles';
import { path } from './path';

type Shot = Packet<'fire'>;

/** A beam is in pieces, so that each can be as wide as its own distance from the eye calls for. */
const BEAM_KNOTS = [0, 0.04, 0.2, 0.8, 0.96, 1];
const RECOIL_TICKS = 30;
const FLASH_SECONDS = 0.14;
const STRANDS: readonly Lightning[] = [
  { kinks: 30, strayMetres: 1.5, radius: 0.45 },
  { kinks: 22, strayMetres: 2.8, radius: 0.3 },
  { kinks: 40, strayMetres: 2, radius: 0.16 },
];
const GUN_SMOKE: Particles = {
  stroke: 'smoke',
  count: 4,
  seconds: 0.55,
  throwMetres: 2.2,
  climbMetres: 1,
  radii: [0.4, 1.4],
  colors: ['#fff0dc', '#c8c6c2'],
  opacity: 0.7,
};
const GUN_FLAME: Particles = {
  stroke: 'flame',
  count: 2,
  seconds: FLASH_SECONDS,
  throwMetres: 0.8,
  climbMetres: 0,
  radii: [0.8, 1.5],
  opacity: 1,
};

const [aim, spot] = [new Vector3(), new Vector3()];

export function recoilMetres(ageTicks: number): number {
  return ageTicks < 0 || ageTicks >= RECOIL_TICKS ? 0 : 0.9 * (1 - ageTicks / RECOIL_TICKS) ** 2;
}

export function drawShot(
  brush: Brush,
  shot: Shot,
  weapon: Weapon,
  muzzle: Point,
  tick: number,
): void {
  if (shot.struck === 'flying') drawMuzzleFlash(brush, shot, weapon, muzzle, tick - shot.tick);
  else drawBeam(brush, shot, weapon, muzzle, tick - shot.tick);
}

function drawMuzzleFlash(
  brush: Brush,
  shot: Shot,
  weapon: Weapon,
  muzzle: Point,
  age: number,
): void {
  const { family, blastMetres } = weapon;
  const seconds = toSeconds(age);
  if (seconds < 0 || seconds >= GUN_SMOKE.seconds) return;
  const [size, seed] = [0.7 + blastMetres / 4, shot.tick + shot.weapon];
  aim.subVectors(shot, muzzle).normalize();
  spot.copy(muzzle).addScaledVector(aim, size * (1.5 + 5 * seconds));
  if (family !== 'gauss') {
    drawBurst(brush, GUN_SMOKE, spot, seconds - 0.03, seed, size);
    drawBurst(brush, GUN_FLAME, spot, seconds, seed, size);
  }

  const flash = Math.sqrt(flashAfter(seconds, FLASH_SECONDS));
  if (flash === 0) return;
  const color = colorOf(weapon.color);
  brush.glow(spot, 4 * size, color, 0.6 * flash * brush.flashes);
  brush.star(spot, 3.4 * size * flash, color, 1, seed);
  path
    .clear()
    .add(muzzle, 0.3, 1)
    .add(spot, size * flash, 1);
  brush.ribbon('tracer', path.add(spot.addScaledVector(aim, 6 * size), 0, flash), color);
}

function drawBeam(brush: Brush, shot: Shot, weapon: Weapon, muzzle: Point, age: number): void {
  const strength = beamStrength(age);
  if (strength === 0) return;
  const color = colorOf(weapon.color);
  const isBolt = weapon.family === 'ppc';
  // It strikes at its widest, and narrows to a thread.
  const radius =
    (isBolt ? 1.5 : 0.5 + 0.3 * weapon.blastMetres) * (1.1 - (0.85 * age) / BEAM_TICKS);
  const metres = aim.subVectors(shot, muzzle).length();

  path.clear();
  for (const share of BEAM_KNOTS) {
    path.add(spot.lerpVectors(muzzle, shot, share), radius, Math.sqrt(strength), share * metres);
  }
  brush.ribbon(isBolt ? 'bolt' : 'laser', path, color);
  brush.glow(muzzle, 2 + 2.5 * radius, color, 0.7 * strength);
  brush.star(muzzle, 4.2 * radius, isBolt ? WHITE : color, strength, shot.tick + age / 20);
  if (!isBolt) return;

  const strands = STRANDS.length * brush.detailAt(spot.lerpVectors(muzzle, shot, 0.5), metres / 2);
  for (const [index, strand] of STRANDS.entries()) {
    const phase = phaseOf(age, shot.tick + 7 * index + 29 * shot.weapon);
    if (index < strands) drawLightning(brush, strand, muzzle, shot, color, strength, phase);
  }
  spot.copy(muzzle).addScaledVector(aim.normalize(), 2 + 0.4 * age);
  brush.ribbon('arc', path.hoop(spot, aim, 1.2 + 0.2 * age, 0.22, strength), color);
}
