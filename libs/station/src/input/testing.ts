// A pod's devices on a bench: plugged, moved and read with no browser.
import { itemAt, stationSettingsSchema, type Action, type Input } from '@podbay/formats';
import type { Controls } from '@podbay/sim';
import { KEYBOARD, NOTHING_HELD, type BoundDevice, type Pad, type Reading } from './device';
import { Hands, type Grip } from './hands';
import { bindDevices } from './profiles';
import { bind } from './rebind';
import { Roster, type RosterMemory } from './roster';

export const HAT_CENTRE = 9 / 7;
export const MODELS = {
  gamepad: ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', [0, 0, 0, 0]],
  stick: ['T.16000M (Vendor: 044f Product: b10a)', [0, 0, 0, 0, 0, 0, 1, 0, 0, HAT_CENTRE]],
  linuxStick: ['44f-b10a-T.16000M', [0, 0, 0, 1, 0, 0]],
  throttle: ['TWCS Throttle (Vendor: 044f Product: b687)', [0, 0, 1, 1, 1, 0, 0, 0, 0, HAT_CENTRE]],
  pedals: ['T-Rudder (Vendor: 044f Product: b679)', [-1, -1, 0]],
  hotas: ['T.Flight Hotas X (Vendor: 044f Product: b108)', [0, 0, 1, 0, 0, 0, 0]],
  unknown: ['Home-made (Vendor: 1209 Product: 0001)', [-1, -1, 0, HAT_CENTRE]],
} as const;

export interface BenchPad extends Pad {
  axes: number[];
  buttons: { pressed: boolean }[];
}

export class Bench {
  settings = stationSettingsSchema.parse({});
  keys: string[] = [];
  others = new Map<string, Controls>();
  now = 0;
  pads: BenchPad[] = [];
  readonly roster: Roster;
  private readonly hands = new Hands();

  constructor(memory?: RosterMemory) {
    this.roster = new Roster(memory);
  }

  get devices(): BoundDevice[] {
    return bindDevices([KEYBOARD, ...this.roster.devices], this.settings);
  }

  device(id: string): BoundDevice {
    return itemAt(
      this.devices.filter((device) => device.id === id),
      0,
    );
  }

  plug(model: keyof typeof MODELS, changes: Partial<BenchPad> = {}): BenchPad {
    const [id, axes] = MODELS[model];
    const pad = {
      id,
      index: [0, 1, 2, 3].findIndex((free) => this.pads.every(({ index }) => index !== free)),
      mapping: model === 'gamepad' ? 'standard' : '',
      axes: [...axes],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      ...changes,
    };
    this.pads.push(pad);
    this.readings();
    return pad;
  }

  unplug(pad: BenchPad): void {
    this.pads = this.pads.filter((other) => other !== pad);
    this.readings();
  }

  bind(id: string, action: Action, input: Input): void {
    this.settings = bind(this.settings, this.device(id), action, input);
  }

  readings(): Map<string, Reading> {
    return this.roster.read(this.pads).set(KEYBOARD.id, { ...NOTHING_HELD, keys: this.keys });
  }

  grip(): Grip {
    const readings = this.readings();
    return this.hands.read(this.devices, readings, this.others, this.now);
  }

  /** Puts some axes somewhere, with just these buttons down, and gives the controls. */
  move(pad: BenchPad, axes: Record<number, number>, ...down: number[]): Controls {
    Object.assign(pad.axes, axes);
    pad.buttons.forEach((button, at) => (button.pressed = down.includes(at)));
    return this.grip().controls;
  }
}
