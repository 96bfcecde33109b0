// Simulated gamepads, sticks, throttles and pedals, as a page's Gamepad API reports them.
import type { Page } from 'playwright-core';

export interface PadModel {
  id: string;
  mapping: 'standard' | '';
  /** Where each axis rests. */
  axes: number[];
  buttons: number;
}

export interface Rumble {
  duration: number;
  strongMagnitude: number;
  weakMagnitude: number;
}

interface PadState {
  model: PadModel;
  index: number;
  axes: number[];
  down: number[];
}

declare global {
  /** `reads` counts the times that the page has asked for its gamepads. */
  var simulatedPads: { pads: PadState[]; rumbles: Rumble[][]; reads: number };
}

/** What a hat that is reported as one axis reads. */
export const HAT = { centre: 9 / 7, up: -1, right: -3 / 7, down: 1 / 7, left: 5 / 7 };

/** The standard layout's buttons and axes. */
export const PAD_BUTTON = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, lt: 6, rt: 7, back: 8, start: 9 };
export const PAD_AXIS = { leftX: 0, leftY: 1, rightX: 2, rightY: 3 };

export const GAMEPAD: PadModel = {
  id: 'Xbox 360 Controller (XInput STANDARD GAMEPAD)',
  mapping: 'standard',
  axes: [0, 0, 0, 0],
  buttons: 17,
};
export const THRUSTMASTER_STICK: PadModel = {
  id: 'T.16000M (Vendor: 044f Product: b10a)',
  mapping: '',
  axes: [0, 0, 0, 0, 0, 0, 1, 0, 0, HAT.centre],
  buttons: 16,
};
export const THRUSTMASTER_THROTTLE: PadModel = {
  id: 'TWCS Throttle (Vendor: 044f Product: b687)',
  mapping: '',
  axes: [0, 0, 1, 1, 1, 0, 0, 0, 0, HAT.centre],
  buttons: 14,
};
/** No profile knows these. Each pedal is an axis of its own. */
export const HOME_MADE_PEDALS: PadModel = {
  id: 'Twin Pedals (Vendor: 1209 Product: 0001)',
  mapping: '',
  axes: [-1, -1],
  buttons: 0,
};

/** The USB ports of one page's machine. What is plugged in stays so through a reload. */
export class Gamepads {
  private readonly plugged = new Set<PadState>();

  private constructor(private readonly page: Page) {}

  /** Call it before the page goes anywhere. */
  static async install(page: Page): Promise<Gamepads> {
    const gamepads = new Gamepads(page);
    await page.exposeFunction('pluggedPads', () => [...gamepads.plugged]);
    await page.addInitScript(`(${simulate})(pluggedPads())`);
    return gamepads;
  }

  /** It takes the lowest free index, as in a browser. */
  async plug(model: PadModel = GAMEPAD): Promise<Pad> {
    const taken = [...this.plugged].map(({ index }) => index);
    let index = 0;
    while (taken.includes(index)) index++;
    const state: PadState = { model, index, axes: [...model.axes], down: [] };
    const update = async (isPlugged: boolean): Promise<void> => {
      this.plugged[isPlugged ? 'add' : 'delete'](state);
      await this.page.evaluate(show, [...this.plugged]);
    };
    await update(true);
    return new Pad(this.page, state, update);
  }
}

/** Each change resolves once the page has read it. */
export class Pad {
  constructor(
    private readonly page: Page,
    private readonly state: PadState,
    private readonly update: (isPlugged: boolean) => Promise<void>,
  ) {}

  move(axis: number, value: number): Promise<void> {
    this.state.axes[axis] = value;
    return this.update(true);
  }

  hold(...buttons: number[]): Promise<void> {
    this.state.down.push(...buttons);
    return this.update(true);
  }

  release(...buttons: number[]): Promise<void> {
    this.state.down = this.state.down.filter((button) => !buttons.includes(button));
    return this.update(true);
  }

  async press(...buttons: number[]): Promise<void> {
    await this.hold(...buttons);
    await this.release(...buttons);
  }

  unplug(): Promise<void> {
    return this.update(false);
  }

  /** Since the page was loaded. */
  rumbles(): Promise<Rumble[]> {
    return this.page.evaluate((index) => simulatedPads.rumbles[index] ?? [], this.state.index);
  }
}

async function show(pads: PadState[]): Promise<void> {
  const { reads } = Object.assign(simulatedPads, { pads });
  while (simulatedPads.reads === reads) await new Promise((next) => setTimeout(next));
}

/** This runs in the page, from its text, and so names nothing outside itself. */
function simulate(plugged: Promise<PadState[]>): void {
  globalThis.simulatedPads = { pads: [], rumbles: [], reads: 0 };
  void plugged.then((pads) => (simulatedPads.pads = pads));
  navigator.getGamepads = () => {
    const slots: unknown[] = [null, null, null, null];
    simulatedPads.reads++;
    for (const { model, index, axes, down } of simulatedPads.pads) {
      const buttons = Array.from({ length: model.buttons }, (_, button) => ({
        pressed: down.includes(button),
        value: Number(down.includes(button)),
      }));
      const motors = {
        async playEffect(_: string, rumble: Rumble) {
          (simulatedPads.rumbles[index] ??= []).push(rumble);
        },
      };
      const vibrationActuator = model.mapping === 'standard' ? motors : null;
      slots[index] = { ...model, index, axes, buttons, connected: true, vibrationActuator };
    }
    return slots as (Gamepad | null)[];
  };
}
