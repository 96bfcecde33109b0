// What sets one bot apart from a better one.
import type { Level } from '@podbay/formats';
import { DEGREE } from '../maths';

export interface Skill {
  /** From first seeing a target to the first shot, and from one volley to the next. */
  reactionSeconds: number;
  hesitationSeconds: number;
  /** How far its aim wanders from where it means to point. */
  wobble: number;
  /** How far off a target it will still fire. */
  carelessness: number;
  /** The share of a target's movement that it follows smoothly, and leads its shots by. */
  tracking: number;
  throttle: number;
  usesCover: boolean;
  waitsForLock: boolean;
  /** How it sees at night. A searchlight gives its mech away, so the wary save it for a fight. */
  nightSight: 'searchlight' | 'searchlightInFights' | 'thermalSight';
}

export const SKILLS: Record<Level, Skill> = {
  // The first two have aim assist, so they have to wander a long way to miss.
  novice: {
    reactionSeconds: 2.5,
    hesitationSeconds: 5,
    wobble: 12 * DEGREE,
    carelessness: 12 * DEGREE,
    tracking: 0.3,
    throttle: 0.4,
    usesCover: false,
    waitsForLock: false,
    nightSight: 'searchlight',
  },
  standard: {
    reactionSeconds: 1.2,
    hesitationSeconds: 1,
    wobble: 5.5 * DEGREE,
    carelessness: 5.5 * DEGREE,
    tracking: 0.75,
    throttle: 0.7,
    usesCover: false,
    waitsForLock: true,
    nightSight: 'searchlight',
  },
  veteran: {
    reactionSeconds: 0.7,
    hesitationSeconds: 0,
    wobble: 0.8 * DEGREE,
    carelessness: 0.8 * DEGREE,
    tracking: 0.92,
    throttle: 0.85,
    usesCover: true,
    waitsForLock: true,
    nightSight: 'searchlightInFights',
  },
  expert: {
    reactionSeconds: 0.3,
    hesitationSeconds: 0,
    wobble: 0.3 * DEGREE,
    carelessness: 0.3 * DEGREE,
    tracking: 1,
    throttle: 0.95,
    usesCover: true,
    waitsForLock: true,
    nightSight: 'thermalSight',
  },
};
