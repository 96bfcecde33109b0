// A gamepad in the browser's standard layout, as controls.
import type { Controls } from '@podbay/sim';

export interface PadState {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

const DEAD_ZONE = 0.14;
const AXIS = { leftX: 0, leftY: 1, rightX: 2, rightY: 3 };
const BUTTON = {
  b: 1,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  rightStick: 11,
};
const HAT = { behind: 13, left: 14, right: 15, down: 12 } as const;

export function buttonsDown({ buttons }: PadState): number[] {
  return buttons.flatMap(({ pressed }, button) => (pressed ? button : []));
}

export function readGamepad({ axes, buttons }: PadState): Controls {
  const isDown = (button: number): boolean => buttons[button]?.pressed ?? false;
  const axis = (index: number): number => {
    const value = axes[index] ?? 0;
    return Math.abs(value) <= DEAD_ZONE
      ? 0
      : (value - Math.sign(value) * DEAD_ZONE) / (1 - DEAD_ZONE);
  };
  // Squared, for fine aim near the centre.
  const fine = (index: number): number => axis(index) * Math.abs(axis(index));
  const looks = Object.keys(HAT) as (keyof typeof HAT)[];

  return {
    stickX: fine(AXIS.rightX),
    stickY: 0 - fine(AXIS.rightY),
    throttle: Math.abs(axis(AXIS.leftY)),
    reverse: axis(AXIS.leftY) > 0,
    pedals: axis(AXIS.leftX),
    triggers: [isDown(BUTTON.rightTrigger), isDown(BUTTON.leftTrigger), isDown(BUTTON.rightBumper)],
    look: looks.find((look) => isDown(HAT[look])) ?? 'forward',
    centreTorso: isDown(BUTTON.rightStick) || isDown(BUTTON.leftBumper),
    panic: isDown(BUTTON.b),
    commands: [],
  };
}
