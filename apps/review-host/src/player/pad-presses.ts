// Turns the buttons that gamepads are holding into presses, with a key's repeat.
/** By their places in the standard mapping. Sticks and triggers are free flight's. */
export const PAD_BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  L3: 10,
  R3: 11,
  '↑': 12,
  '↓': 13,
  '←': 14,
  '→': 15,
} as const;
export type PadButton = keyof typeof PAD_BUTTONS;

const REPEATING: readonly PadButton[] = ['←', '→', 'L3', 'R3'];
const REPEAT_MS = { first: 400, later: 120 };

type Pad = Pick<Gamepad, 'mapping'> & { buttons: readonly { pressed: boolean }[] };

export class PadPresses {
  /** When each button that is down next counts as pressed. Null until the first reading. */
  private dueMs: Map<PadButton, number> | null = null;

  /** A button that is down at the first reading was meant for the screen before, and is no press. */
  read(pads: readonly (Pad | null)[], nowMs: number): PadButton[] {
    const held = (Object.keys(PAD_BUTTONS) as PadButton[]).filter((name) =>
      pads.some((pad) => pad?.mapping === 'standard' && pad.buttons[PAD_BUTTONS[name]]?.pressed),
    );
    const before = this.dueMs ?? new Map(held.map((name) => [name, Infinity]));
    const pressed = held.filter((name) => nowMs >= (before.get(name) ?? -Infinity));
    this.dueMs = new Map(held.map((name) => [name, before.get(name) ?? Infinity]));
    for (const name of pressed.filter((each) => REPEATING.includes(each))) {
      this.dueMs.set(name, nowMs + (before.has(name) ? REPEAT_MS.later : REPEAT_MS.first));
    }
    return pressed;
  }
}
