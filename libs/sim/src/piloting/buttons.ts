// What a pod's controls do in a camera ship. It uses only those that every kind of device has.
import { clamp } from '../maths';
import type { Controls } from '../mech/controls';
import type { Helm } from './flight';

export type ShipButton =
  | 'directorOrManual'
  | 'slideOrClamp'
  | 'previousCamera'
  | 'nextCamera'
  | 'previousPilot'
  | 'nextPilot'
  | 'raise'
  | 'lower'
  | 'create'
  | 'delete'
  | 'write'
  | 'discard';

interface Control {
  isHeld(controls: Controls): boolean;
  does: ShipButton;
  /** What it does instead while "drive camera" is held. */
  driven?: ShipButton;
}

/** Low enough that the shortest tap of a key counts. */
const NUDGE = 0.1;

const CONTROLS: readonly Control[] = [
  { isHeld: ({ triggers }) => triggers[1], does: 'slideOrClamp' },
  { isHeld: ({ triggers }) => triggers[2], does: 'directorOrManual' },
  { isHeld: ({ look }) => look === 'left', does: 'previousCamera' },
  { isHeld: ({ look }) => look === 'right', does: 'nextCamera' },
  { isHeld: ({ look }) => look === 'down', does: 'nextPilot', driven: 'create' },
  { isHeld: ({ look }) => look === 'behind', does: 'previousPilot', driven: 'delete' },
  { isHeld: ({ panic }) => panic, does: 'write', driven: 'discard' },
  { isHeld: ({ stickY }) => stickY > NUDGE, does: 'raise' },
  { isHeld: ({ stickY }) => stickY < -NUDGE, does: 'lower' },
];

/** Those that have gone down between two readings. */
export function buttonsPressed(before: Controls, now: Controls): ShipButton[] {
  return CONTROLS.filter(({ isHeld }) => isHeld(now) && !isHeld(before)).map(
    ({ does, driven }) => (isDriving(now) && driven) || does,
  );
}

/** The stick aims the ship, or moves it while "drive camera" is held, or is busy with the clamps. */
export function helmOf(controls: Controls, isClamping: boolean): Helm {
  const { stickX, stickY, throttle, reverse, pedals } = controls;
  const slides = Number(!isClamping && isDriving(controls));
  const aims = Number(!isClamping && !isDriving(controls));
  return {
    forward: reverse ? -throttle : throttle,
    right: slides * stickX,
    up: slides * stickY,
    panRight: clamp(pedals + aims * stickX, -1, 1),
    tiltUp: aims * stickY,
    isWide: isClamping,
  };
}

function isDriving({ triggers }: Controls): boolean {
  return triggers[0];
}
