// What a pilot's hands and feet are doing. Every device produces this, and so do bots.
import type { Look } from '@podbay/formats';

/** One press of a soft key. With no subsystem named, every one that knows the action takes it. */
export interface Command {
  subsystem?: string;
  action: string;
  /** Left out, the action steps to its next setting. */
  value?: number;
}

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
  /** The soft keys pressed since the last tick. */
  commands: readonly Command[];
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
  commands: [],
};
