// What sets one bot apart from a better one.
import type { Level } from '@podbay/formats';
import { DEGREE } from '../maths';

export interface Skill {
  /** From first seeing a target to the first shot. */
  reactionSeconds: number;
  /** How far its aim wanders from where it means to point. */
  wobble: number;
  /** How far off a target it will still fire. */
  carelessness: number;
  /** The share of the target's movement that it follows smoothly. */
  tracking: number;
  throttle: number;
}

export const SKILLS: Record<Level, Skill> = {
  novice: {
    reactionSeconds: 2.2,
    wobble: 7 * DEGREE,
    carelessness: 7 * DEGREE,
    tracking: 0.3,
    throttle: 0.45,
  },
  standard: {
    reactionSeconds: 1.2,
    wobble: 1.6 * DEGREE,
    carelessness: 1.8 * DEGREE,
    tracking: 0.7,
    throttle: 0.65,
  },
  veteran: {
    reactionSeconds: 0.7,
    wobble: 0.9 * DEGREE,
    carelessness: 1 * DEGREE,
    tracking: 0.92,
    throttle: 0.8,
  },
  expert: {
    reactionSeconds: 0.3,
    wobble: 0.35 * DEGREE,
    carelessness: 0.5 * DEGREE,
    tracking: 1,
    throttle: 0.9,
  },
};
