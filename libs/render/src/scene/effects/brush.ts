// What effects are drawn with. An effect keeps nothing: it is a function of mission time that
// makes these strokes, so it is right after a pause, after a seek and in slow motion.
import type { Point } from '@podbay/sim';
import type { Color, Vector2 } from 'three';

/** Sizes are in metres, and strengths and opacities run from 0 to 1. No argument is kept. */
export interface Brush {
  /** A soft light that faces the eye. */
  glow(at: Point, radius: number, color: Color, strength: number): void;
  /** A faceted billow. Smoke takes the light of the hour, and flame gives its own. */
  smoke(at: Point, radius: number, color: Color, opacity: number, spin: number): void;
  flame(at: Point, radius: number, color: Color, opacity: number, spin: number): void;
  /** A line of light, never too thin to see from afar nor so wide as to blind from near. */
  streak(from: Point, to: Point, radius: number, color: Color, strength: number): void;
  /** A line of smoke. */
  wisp(from: Point, to: Point, radius: number, color: Color, opacity: number): void;
  /** These three lie on the ground. */
  pool(at: Point, radius: number, color: Color, strength: number): void;
  ring(at: Point, radius: number, color: Color, strength: number): void;
  shadow(at: Point, radius: number, slope: Vector2, opacity: number): void;
  metresPerPixel(at: Point): number;
}
