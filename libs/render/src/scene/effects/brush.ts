// What effects are drawn with. An effect keeps nothing: it is a function of mission time that
// makes these strokes, so it is right after a pause, after a seek and in slow motion.
import type { Point } from '@podbay/sim';
import type { Color, Vector2 } from 'three';
import type { Path } from './path';

/** `dust` is smoke in the colour of the map's ground, a `tongue` is pointed flame, and a `shard` is solid. */
export type Billow = 'smoke' | 'dust' | 'vapour' | 'flame' | 'tongue' | 'plasma' | 'shard';
/** A `laser` and a `bolt` are beams, which always find room. An `arc` is the lightning round one. */
export type Ribbon = 'laser' | 'bolt' | 'arc' | 'tracer' | 'light' | 'trail';

/** Sizes are in metres, and strengths and opacities run from 0 to 1. No argument is kept. */
export interface Brush {
  /** The share of its strength that a flash keeps. A `star` is scaled by it already. */
  readonly flashes: number;
  /** A soft light that faces the eye. */
  glow(at: Point, radius: number, color: Color, strength: number): void;
  /** A pointed flash that faces the eye. */
  star(at: Point, radius: number, color: Color, strength: number, spin: number): void;
  /** A faceted puff. It cools and falls into holes as `spent` goes from 0 to 1. */
  billow(kind: Billow, at: Point, radius: number, color: Color, puff: Puff): void;
  /** Fresh billows. Smoke takes the light of the hour, and flame gives its own. */
  smoke(at: Point, radius: number, color: Color, opacity: number, spin: number): void;
  flame(at: Point, radius: number, color: Color, opacity: number, spin: number): void;
  /** A line of light, never too thin to see from afar nor so wide as to blind from near. */
  streak(from: Point, to: Point, radius: number, color: Color, strength: number): void;
  /** The same, along a path. */
  ribbon(kind: Ribbon, path: Path, color: Color): void;
  /** These four lie on the ground. */
  pool(at: Point, radius: number, color: Color, strength: number): void;
  ring(at: Point, radius: number, color: Color, strength: number): void;
  shadow(at: Point, radius: number, slope: Vector2, opacity: number): void;
  scorch(at: Point, radius: number, opacity: number): void;
  metresPerPixel(at: Point): number;
  /** The share of its particles that an effect of this reach deserves. Out of view it is 0. */
  detailAt(at: Point, reach: number): number;
}

export interface Puff {
  opacity: number;
  /** From -1 to 1. It picks the puff's shape, and the way that it rolls. */
  spin: number;
  spent: number;
}
