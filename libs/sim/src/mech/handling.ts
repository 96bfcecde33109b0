// A pilot's experience sets how much of the mech is in their hands.
import type { Level } from '@podbay/formats';

export interface Handling {
  /** Otherwise the stick turns the legs, as the pedals do. */
  stickTwists: boolean;
  /** Otherwise any trigger fires every weapon. */
  triggerGroups: boolean;
  aimAssist: boolean;
  /** When it is `managed`, the mech flushes by itself and holds the fire of a hot weapon. */
  heat: 'off' | 'managed' | 'on';
  valvesByHand: boolean;
  /** Critical hits, and jams. */
  criticals: boolean;
  /** Leaks, generators that fail, seek voltages, the myomers' heat, and cook-off. */
  advancedDamage: boolean;
}

const novice: Handling = {
  stickTwists: false,
  triggerGroups: false,
  aimAssist: true,
  heat: 'off',
  valvesByHand: false,
  criticals: false,
  advancedDamage: false,
};
const standard: Handling = { ...novice, triggerGroups: true, heat: 'managed' };
const veteran: Handling = {
  ...standard,
  stickTwists: true,
  aimAssist: false,
  heat: 'on',
  criticals: true,
};
const expert: Handling = { ...veteran, valvesByHand: true, advancedDamage: true };

export const HANDLING: Record<Level, Handling> = { novice, standard, veteran, expert };
