// What a pilot's hands and feet are doing. Every device produces this, and so do bots.
import type { Level, Look } from '@podbay/formats';

export interface Controls {
  /** From -1 to 1: right, and up. */
  stickX: number;
  stickY: number;
  /** From 0 to 1. */
  throttle: number;
  reverse: boolean;
  /** From -1 to 1: turn right. */
  pedals: number;
  triggers: readonly [boolean, boolean, boolean];
  look: Look;
  centreTorso: boolean;
  panic: boolean;
}

export const HANDS_OFF: Controls = {
  stickX: 0,
  stickY: 0,
  throttle: 0,
  reverse: false,
  pedals: 0,
  triggers: [false, false, false],
  look: 'forward',
  centreTorso: false,
  panic: false,
};

/** How much of the mech is in a pilot's hands. */
export interface Handling {
  /** Otherwise the stick turns the legs, as the pedals do. */
  stickTwists: boolean;
  /** Otherwise any trigger fires every weapon. */
  triggerGroups: boolean;
  aimAssist: boolean;
}

export const HANDLING: Record<Level, Handling> = {
  novice: { stickTwists: false, triggerGroups: false, aimAssist: true },
  standard: { stickTwists: false, triggerGroups: true, aimAssist: false },
  veteran: { stickTwists: true, triggerGroups: true, aimAssist: false },
  expert: { stickTwists: true, triggerGroups: true, aimAssist: false },
};
