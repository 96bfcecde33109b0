// Lightning, which writhes from one shape to the next, so that it also moves in slow motion.
import { lerp, smoothStep, type Point } from '@podbay/sim';
import { Vector3, type Color } from 'three';
import type { Brush } from './brush';
import { path } from './path';
import { swing } from './scatter';

export interface Lightning {
  kinks: number;
  /** How far it wanders from the straight line. */
  strayMetres: number;
  radius: number;
}

const TICKS_PER_SHAPE = 3;

const [bend, tip] = [new Vector3(), new Vector3()];

/** Whole numbers of `phase` are different shapes. */
export function drawLightning(
  brush: Brush,
  { kinks, strayMetres, radius }: Lightning,
  from: Point,
  to: Point,
  color: Color,
  strength: number,
  phase: number,
): void {
  const shape = Math.floor(phase);
  const blend = (phase - shape) ** 3;
  path.clear();
  for (let kink = 0; kink <= kinks; kink++) {
    // Steps along a beam are shortest at its ends, where an eye is likeliest to be.
    bend.lerpVectors(from, to, smoothStep(kink / kinks));
    const stray = strayMetres * Math.min(1, kink / 3, (kinks - kink) / 2);
    for (let axis = 0; axis < 3; axis++) {
      const draw = 3 * kink + axis;
      const shift = stray * lerp(swing(shape, draw), swing(shape + 1, draw), blend);
      bend.setComponent(axis, bend.getComponent(axis) + shift);
    }
    path.add(bend, radius, strength);
  }
  brush.ribbon('arc', path, color);
}

const FORK: Lightning = { kinks: 5, strayMetres: 1.2, radius: 0.34 };

/** Forks that reach out every way from a point. */
export function drawForks(
  brush: Brush,
  at: Point,
  reach: number,
  color: Color,
  strength: number,
  phase: number,
): void {
  const forks = strength > 0 ? 6 * brush.detailAt(at, reach) : 0;
  const shape = Math.floor(phase / 2);
  for (let fork = 0; fork < forks; fork++) {
    tip.set(swing(shape, 3 * fork), swing(shape, 3 * fork + 1), swing(shape, 3 * fork + 2));
    drawLightning(
      brush,
      FORK,
      at,
      tip.setLength(reach).add(at),
      color,
      strength,
      phase + 31 * fork,
    );
  }
}

export function phaseOf(ageTicks: number, seed: number): number {
  return seed * 64 + ageTicks / TICKS_PER_SHAPE;
}
