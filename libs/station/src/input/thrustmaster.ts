// The Thrustmaster profile, from published descriptions of the devices. It has not met real hardware.
import type { Device } from './device';
import { axis, button, hat, type Inputs } from './inputs';

/** Windows and macOS number an axis by its place here, gaps and all, and report a hat as axis 9. */
const USAGES = ['x', 'y', 'z', 'rx', 'ry', 'rz', 'slider', 'dial'] as const;
type Usage = (typeof USAGES)[number];
const HAT_AXIS = 9;

interface Product {
  models: string[];
  /** Linux numbers these without gaps, and then reports a hat as two more. */
  usages: readonly Usage[];
  /** A stick aims, and has the look hat. */
  isStick?: boolean;
  throttle?: Usage;
  /** What turns the legs: pedals, a rocker, or the twist of a stick. */
  rudders: Usage[];
  buttons: Inputs;
}

const GRIP = { trigger1: button(0), trigger2: button(1), trigger3: button(2) };

/** In order of precedence: only the first that a pod has is its throttle, and likewise its rudder. */
const PRODUCTS: readonly Product[] = [
  // T.Flight rudder pedals (TFRP) on their USB adapter. X and Y are the toe brakes.
  { models: ['044f:b679'], usages: ['x', 'y', 'z'], rudders: ['z'], buttons: {} },
  // TWCS throttle. Rz is its rocker, and the slider is the TFRP when that is plugged into it.
  {
    models: ['044f:b687'],
    usages: USAGES,
    throttle: 'z',
    rudders: ['slider', 'rz'],
    buttons: {
      reverse: button(0),
      flush: button(1),
      clearJam: button(2),
      targetNearest: button(3),
      targetNext: button(4),
    },
  },
  // T.Flight Hotas X, and Hotas 4 in each of its modes. The slider is the rocker.
  {
    models: ['044f:b108', '044f:b67b', '044f:b67c'],
    usages: ['x', 'y', 'z', 'rz', 'slider'],
    isStick: true,
    throttle: 'z',
    rudders: ['slider', 'rz'],
    buttons: {
      ...GRIP,
      centreTorso: button(3),
      flush: button(4),
      clearJam: button(5),
      targetNearest: button(6),
      targetNext: button(7),
      reverse: button(8),
      panic: button(10),
      callOperator: button(11),
    },
  },
  // T.16000M. Buttons from 4 on are on its base.
  {
    models: ['044f:b10a'],
    usages: ['x', 'y', 'rz', 'slider'],
    isStick: true,
    throttle: 'slider',
    rudders: ['rz'],
    buttons: {
      ...GRIP,
      centreTorso: button(3),
      reverse: button(4),
      flush: button(5),
      clearJam: button(6),
      targetNearest: button(7),
      targetNext: button(8),
      searchlight: button(10),
      thermalSight: button(11),
      panic: button(13),
      callOperator: button(15),
    },
  },
];

/** `rig` has the unplugged devices too, so that a stick does not take over from a lost throttle. */
export function thrustmasterInputs(device: Device, rig: readonly Device[]): Inputs | undefined {
  const product = PRODUCTS.find(({ models }) => models.includes(device.model));
  if (!product) return undefined;
  const { usages, isStick, throttle, rudders, buttons } = product;
  const owned = PRODUCTS.filter(({ models }) => rig.some(({ model }) => models.includes(model)));
  const hasGaps = device.axisCount > HAT_AXIS;
  const at = (usage: Usage): number => (hasGaps ? USAGES : usages).indexOf(usage);
  const turning = product === owned[0] ? rudders : [];
  const isThrottle = throttle && product === owned.find((other) => other.throttle);
  return {
    forward: isThrottle ? axis(at(throttle), 'falling') : [],
    turnLeft: turning.map((usage) => axis(at(usage), 'below')),
    turnRight: turning.map((usage) => axis(at(usage), 'above')),
    ...(isStick && { ...STICK, ...(hasGaps ? HAT : twoAxisHat(usages.length)) }),
    ...buttons,
  };
}

/** Pulling back raises the aim, as in an aircraft. */
const STICK: Inputs = {
  aimLeft: axis(0, 'below'),
  aimRight: axis(0, 'above'),
  aimUp: axis(1, 'above'),
  aimDown: axis(1, 'below'),
};

const HAT: Inputs = {
  lookLeft: hat(HAT_AXIS, 'left'),
  lookRight: hat(HAT_AXIS, 'right'),
  lookBehind: hat(HAT_AXIS, 'down'),
  lookDown: hat(HAT_AXIS, 'up'),
};

function twoAxisHat(first: number): Inputs {
  return {
    lookLeft: axis(first, 'below'),
    lookRight: axis(first, 'above'),
    lookBehind: axis(first + 1, 'above'),
    lookDown: axis(first + 1, 'below'),
  };
}
