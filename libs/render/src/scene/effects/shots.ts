// A shot: its beam, the flash at each end, and what it throws up where it lands.
import { itemAt, type Packet } from '@podbay/formats';
import {
  BEAM_TICKS,
  between,
  distance,
  seededRandom,
  toSeconds,
  type Point,
  type Weapon,
  type World,
} from '@podbay/sim';
import { Color, Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { blastLight } from './death';
import { drawBurst, type Particles } from './particles';

type Shot = Packet<'fire'>;

const BEAM_PIECES = 10;
const RECOIL_TICKS = 30;
const FLASH_REACH_METRES = 22;
/** However many strike it at once, a mech keeps its own colour. */
const MAX_FLASH = 0.5;
const WHITE = new Color(1, 1, 1);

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
const FUMES: Particles = {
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

const [from, to, bend, nextBend] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const tint = new Color();

/** 1 as it fires, and 0 once its beam is gone. A shot stamped just ahead of our clock waits. */
export function beamStrength(ageTicks: number): number {
  return ageTicks < 0 || ageTicks >= BEAM_TICKS ? 0 : 1 - (ageTicks / BEAM_TICKS) ** 3;
}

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
  const strength = beamStrength(tick - shot.tick);
  if (strength === 0) return;
  const color = colorOf(weapon.color);
  const isBolt = weapon.damageType === 'energy';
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

/** It is apart from the beam, since it outlasts a shooter who is killed or withdrawn. */
export function drawImpact(brush: Brush, shot: Shot, weapon: Weapon, tick: number): void {
  if (shot.struck === 'nothing') return;
  const seconds = toSeconds(tick - shot.tick);
  const seed = shot.tick * 64 + shot.seat * 7 + shot.weapon;
  drawBurst(brush, shot.struck === 'mech' ? FUMES : EARTH, shot, seconds, seed);
  drawBurst(brush, FIREBALL, shot, seconds * (shot.struck === 'mech' ? 1 : 1.6), seed);
  drawBurst(brush, SPARKS, shot, seconds, seed);

  const strength = beamStrength(tick - shot.tick);
  if (strength === 0) return;
  const radius = 0.95 * Math.sqrt(weapon.damage);
  brush.glow(shot, radius, colorOf(weapon.color), 0.7 * strength);
  brush.glow(shot, radius * 0.35, WHITE, strength);
}

/** The light that nearby impacts and blasts throw on a mech standing at `feet`. */
export function flashOf(world: World, feet: Point, tick: number, light: Color): void {
  light.setScalar(0);
  for (const event of world.events) {
    if (event.kind === 'kill') light.add(blastLight(event, feet, tick, tint));
    if (event.kind !== 'fire' || event.struck === 'nothing') continue;
    const nearness = Math.max(0, 1 - distance(event, feet) / FLASH_REACH_METRES);
    tint.copy(colorOf(weaponOf(world, event).color));
    light.add(tint.multiplyScalar(0.8 * nearness * beamStrength(tick - event.tick)));
  }
  light.multiplyScalar(MAX_FLASH / Math.max(MAX_FLASH, light.r, light.g, light.b));
}

export function weaponOf({ mission }: World, { seat, weapon }: Shot): Weapon {
  return itemAt(itemAt(mission.seats, seat).blueprint.weapons, weapon);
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
