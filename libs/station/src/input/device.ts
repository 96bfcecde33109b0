// A keyboard, gamepad, stick, throttle or pair of pedals: what it is, and what it reads just now.
import { MAX_DEVICE_NAME_LENGTH, type Binding, type Calibration } from '@podbay/formats';

export interface Device {
  /** Its model, and which one of that model it is. Settings are kept under this. */
  id: string;
  /** Its USB numbers, or its name where the browser gives none. */
  model: string;
  name: string;
  /** A `standard` gamepad's buttons are where the browser says. Any other has a layout of its `own`. */
  layout: 'keyboard' | 'standard' | 'own';
  axisCount: number;
  isPlugged: boolean;
}

/** A device with its bindings, whether those are saved or built in. */
export interface BoundDevice extends Device {
  bindings: Binding[];
  calibrations: Calibration[];
  source: 'saved' | 'profile' | 'none';
}

export interface Reading {
  keys: readonly string[];
  buttons: readonly boolean[];
  axes: readonly number[];
  /** Whether each axis can be believed. Until a device reports, a browser says that all are at 0. */
  isLive: readonly boolean[];
}

/** As much of the browser's `Gamepad` as is read. */
export interface Pad {
  id: string;
  index: number;
  mapping: string;
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

export const KEYBOARD: Device = {
  id: 'keyboard',
  model: 'keyboard',
  name: 'Keyboard',
  layout: 'keyboard',
  axisCount: 0,
  isPlugged: true,
};

export const NOTHING_HELD: Reading = { keys: [], buttons: [], axes: [], isLive: [] };

/** Chromium puts a pad's USB numbers after its name, and Firefox before. */
const USB_NUMBERS = /Vendor: ([\da-f]{4}) Product: ([\da-f]{4})|^([\da-f]{1,4})-([\da-f]{1,4})-/i;
const NOT_THE_NAME =
  /\s*\((?:STANDARD GAMEPAD|Vendor:|XInput)[^)]*\)$|^[\da-f]{1,4}-[\da-f]{1,4}-/i;
const ORDINAL_LENGTH = ' (99)'.length;

export function modelOf(pad: Pad): string {
  const numbers = USB_NUMBERS.exec(pad.id)?.slice(1).filter(Boolean);
  return numbers?.map((hex) => hex.padStart(4, '0').toLowerCase()).join(':') ?? nameOf(pad);
}

/** `ordinal` counts the devices of one model, from 1. */
export function deviceOf(pad: Pad, ordinal: number): Device {
  return {
    id: `${modelOf(pad)}#${ordinal}`,
    model: modelOf(pad),
    name: nameOf(pad) + (ordinal > 1 ? ` (${ordinal})` : ''),
    layout: pad.mapping === 'standard' ? 'standard' : 'own',
    axisCount: pad.axes.length,
    isPlugged: true,
  };
}

function nameOf({ id }: Pad): string {
  const name = id.replace(NOT_THE_NAME, '').trim() || 'Gamepad';
  return name.slice(0, MAX_DEVICE_NAME_LENGTH - ORDINAL_LENGTH);
}
