// Names the controls that a pod has, for the operator to check against what it should have.
import { MAX_CONTROL_NAME_LENGTH, MAX_CONTROLS } from '@podbay/formats';

export interface PadIdentity {
  id: string;
  mapping: string;
}

/** Chromium puts a pad's USB numbers after its name, and Firefox before. */
const USB_NUMBERS = /\s*\((?:STANDARD GAMEPAD|Vendor:|XInput)[^)]*\)$|^[\da-f]{1,4}-[\da-f]{1,4}-/i;
const UNREAD = ' (not supported)';

/** Sticks and pedals with a layout of their own would be misread, and so are left alone. */
export function isSupported({ mapping }: PadIdentity): boolean {
  return mapping === 'standard';
}

export function namesOf(used: Iterable<string>, pads: readonly PadIdentity[]): string[] {
  return [...[...used].sort(), ...pads.map(nameOf)].slice(0, MAX_CONTROLS);
}

function nameOf(pad: PadIdentity): string {
  const name = pad.id.replace(USB_NUMBERS, '').trim() || 'Gamepad';
  return name.slice(0, MAX_CONTROL_NAME_LENGTH - UNREAD.length) + (isSupported(pad) ? '' : UNREAD);
}
