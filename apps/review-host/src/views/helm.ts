// The views' own keys, sticks and triggers. The player has all the others.
import type { ViewKind } from '@podbay/formats';
import { FLIGHT_KEYS, THROTTLE_KEYS } from '@podbay/render';

/** For the player's guide. */
export const VIEW_BINDINGS = [
  { does: 'Camera height, or tilt', keys: ['↑', '↓'], pad: [] },
  { does: 'Free: fly', keys: ['w', 'a', 's', 'd'], pad: ['Left stick'] },
  { does: 'Free: turn', keys: ['q', 'e'], pad: ['Right stick'] },
  { does: 'Free: rise, sink', keys: ['r', 'f'], pad: ['RT', 'LT'] },
  { does: 'Free: hurry', keys: ['Shift'], pad: [] },
  { does: 'Map: zoom', keys: ['w', 's'], pad: ['Left stick'] },
  { does: 'Map: heat', keys: ['t'], pad: ['RT'] },
] as const;

export const HELM_KEYS: Partial<Record<ViewKind, readonly string[]>> = {
  free: FLIGHT_KEYS,
  map: THROTTLE_KEYS,
};
