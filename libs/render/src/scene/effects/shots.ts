// A weapon firing: its recoil, and its beam or the flash at its muzzle.
import type { Packet } from '@podbay/formats';
import { between, distance, seededRandom, toSeconds, type Point, type Weapon } from '@podbay/sim';
import { Color, Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { beamStrength, FUMES } from './explosions';
import { drawBurst, type Particles } from './particles';

type Shot = Packet<'fire'>;

const BEAM_PIECES = 10;
const RECOIL_TICKS = 30;
const WHITE = new Color(1, 1, 1);

/** A muzzle's flash is over this many times sooner than a beam. */
const FLASH_HASTE = 2;
const GUN_SMOKE: Particles = {
  ...FUMES,
  count: 3,
  seconds: 0.6,
  climbMetres: 1,
  radii: [0.4, 1.3],
  colors: ['#d8d2c8', '#a8a6a2'],
  opacity: 0.4,
};

const [from, to, bend, nextBend] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const tint = new Color();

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
  if (shot.struck === 'flying') drawMuzzleFlash(brush, shot, weapon, muzzle, tick);
  else drawBeam(brush, shot, weapon, muzzle, tick);
}

function drawMuzzleFlash(
  brush: Brush,
  shot: Shot,
  weapon: Weapon,
  muzzle: Point,
  tick: number,
): void {
  const age = tick - shot.tick;
  if (weapon.family !== 'gauss') drawBurst(brush, GUN_SMOKE, muzzle, toSeconds(age), shot.tick);
  const strength = beamStrength(age * FLASH_HASTE);
  if (strength === 0) return;
  const color = colorOf(weapon.color);
  to.subVectors(shot, muzzle)
    .setLength(1.5 * weapon.blastMetres)
    .add(muzzle);
  brush.streak(muzzle, to, 0.9, color, strength);
  brush.glow(muzzle, 1.2 * weapon.blastMetres, color, 0.9 * strength);
  brush.glow(muzzle, 0.5 * weapon.blastMetres, WHITE, strength);
}

function drawBeam(brush: Brush, shot: Shot, weapon: Weapon, muzzle: Point, tick: number): void {
  const strength = beamStrength(tick - shot.tick);
  if (strength === 0) return;
  const color = colorOf(weapon.color);
  const isBolt = weapon.family === 'ppc';
  const radius = (isBolt ? 1.1 : 0.6) * (0.5 + 0.5 * strength);

  // In pieces, so that each can be as wide as its own distance from the eye calls for.
  for (let piece = 0; piece < BEAM_PIECES; piece++) {
    from.lerpVectors(muzzle, shot, shareAt(piece));
    to.lerpVectors(muzzle, shot, shareAt(piece + 1));
    brush.streak(from, to, radius, color, 0.85 * strength);
    brush.streak(from, to, radius * 0.3, tint.lerpColors(color, WHITE, 0.8), strength);
  }
  if (isBolt) drawArcs(brush, shot, muzzle, tick, strength);
  brush.glow(muzzle, 3 * radius, color, 0.8 * strength);
  brush.glow(muzzle, 1.2 * radius, WHITE, strength);
}

/** Pieces are shortest at the ends, where an eye is likeliest to be. */
function shareAt(piece: number): number {
  return (1 - Math.cos((piece / BEAM_PIECES) * Math.PI)) / 2;
}

/** Lightning that crawls round a bolt, and changes every other tick. */
function drawArcs(brush: Brush, shot: Shot, muzzle: Point, tick: number, strength: number): void {
  const random = seededRandom(shot.seat, shot.weapon, Math.floor(tick / 2));
  const kinks = Math.min(40, Math.ceil(distance(muzzle, shot) / 4));
  bend.copy(muzzle);
  for (let kink = 1; kink <= kinks; kink++) {
    const stray = kink === kinks ? 0 : Math.min(1.1, 0.2 * kink);
    from.set(between(random, -1, 1), between(random, -1, 1), between(random, -1, 1));
    nextBend.lerpVectors(muzzle, shot, kink / kinks).addScaledVector(from, stray);
    brush.streak(bend, nextBend, 0.13, tint, strength);
    bend.copy(nextBend);
  }
}
