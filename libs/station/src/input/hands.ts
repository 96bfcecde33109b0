// Every device at once, through its bindings, as one pilot's hands and feet.
import type { Action, Input, Look } from '@podbay/formats';
import { clamp, type Controls } from '@podbay/sim';
import { calibrationOf, hatDirectionsOf, travelOf } from './axes';
import type { BoundDevice, Device, Reading } from './device';
import { mergeControls } from './merge';

/** A key has no half way, so what it steers starts gently and ramps up while it is held. */
const RAMP = { from: 0.12, milliseconds: 550 };
const WALK_THROTTLE = 0.33;
/** An axis works as a button past one point and until it is back past another, so it cannot chatter. */
const CLICK = { on: 0.5, off: 0.3 };
const LOOKS = {
  left: 'lookLeft',
  right: 'lookRight',
  behind: 'lookBehind',
  down: 'lookDown',
} as const satisfies Partial<Record<Look, Action>>;

export interface Press {
  action: Action;
  layout: Device['layout'];
}

export interface Grip {
  /** With no commands: those are made from `pressed`. */
  controls: Controls;
  held: ReadonlySet<Action>;
  /** What has gone down since the last reading. */
  pressed: Press[];
}

export class Hands {
  /** When each action that is held went down, by its device and itself. */
  private since = new Map<string, number>();

  /** `others` are the devices that work out their own controls, by name. */
  read(
    devices: readonly BoundDevice[],
    readings: ReadonlyMap<string, Reading>,
    others: ReadonlyMap<string, Controls>,
    now: number,
  ): Grip {
    const [before, since] = [this.since, (this.since = new Map<string, number>())];
    const [amounts, held] = [new Map<Action, number>(), new Set<Action>()];
    const pressed: Press[] = [];
    /** Returns for how long it has been held. */
    const feel = (id: string, press: Press, amount: number): number => {
      const name = `${id} ${press.action}`;
      const downAt = before.get(name);
      if (amount < (downAt === undefined ? CLICK.on : CLICK.off)) return 0;
      if (downAt === undefined && !since.has(name)) pressed.push(press);
      since.set(name, downAt ?? now);
      held.add(press.action);
      return now - (downAt ?? now);
    };

    for (const device of devices) {
      const reading = readings.get(device.id);
      if (!reading) continue;
      for (const { action, input } of device.bindings) {
        const amount = amountOf(input, reading, device);
        if (amount === 0) continue;
        const heldMs = feel(device.id, { action, layout: device.layout }, amount);
        const shaped = shape(action, input, amount, heldMs);
        amounts.set(action, Math.max(shaped, amounts.get(action) ?? 0));
      }
    }
    const bound = controlsOf(amounts, held);
    for (const [name, controls] of others)
      for (const [action, amount] of actionsOf(controls))
        feel(name, { action, layout: 'own' }, amount);
    return { controls: [...others.values()].reduce(mergeControls, bound), held, pressed };
  }
}

/** From 0 to 1. */
function amountOf(input: Input, reading: Reading, device: BoundDevice): number {
  if (input.kind === 'key') return Number(reading.keys.includes(input.code));
  if (input.kind === 'button')
    return Number([input.button, input.with ?? input.button].every((at) => reading.buttons[at]));
  const value = reading.axes[input.axis];
  if (value === undefined || !reading.isLive[input.axis]) return 0;
  return input.kind === 'hat'
    ? Number(hatDirectionsOf(value).includes(input.direction))
    : travelOf(value, input.travel, calibrationOf(device, input.axis));
}

function shape(action: Action, { kind }: Input, amount: number, heldMs: number): number {
  const isAim = action.startsWith('aim');
  // Squared, for fine aim near the centre.
  if (kind === 'axis') return isAim ? amount ** 2 : amount;
  const steers = isAim || action.startsWith('turn');
  return steers ? clamp(RAMP.from + heldMs / RAMP.milliseconds, 0, 1) : amount;
}

function controlsOf(amounts: ReadonlyMap<Action, number>, held: ReadonlySet<Action>): Controls {
  const net = (plus: Action, minus: Action): number =>
    (amounts.get(plus) ?? 0) - (amounts.get(minus) ?? 0);
  const drive = net('forward', 'back');
  const looks = Object.keys(LOOKS) as (keyof typeof LOOKS)[];
  return {
    stickX: net('aimRight', 'aimLeft'),
    stickY: net('aimUp', 'aimDown'),
    throttle: Math.abs(drive) * (held.has('walk') ? WALK_THROTTLE : 1),
    reverse: drive < 0 || held.has('reverse'),
    pedals: net('turnRight', 'turnLeft'),
    triggers: [held.has('trigger1'), held.has('trigger2'), held.has('trigger3')],
    look: looks.find((look) => held.has(LOOKS[look])) ?? 'forward',
    centreTorso: held.has('centreTorso'),
    panic: held.has('panic'),
    commands: [],
  };
}

/** The stick, hat and triggers of ready-made controls, which work the menus too. */
function actionsOf({ stickX, stickY, triggers, look }: Controls): [Action, number][] {
  return [
    [stickX > 0 ? 'aimRight' : 'aimLeft', Math.abs(stickX)],
    [stickY > 0 ? 'aimUp' : 'aimDown', Math.abs(stickY)],
    ['trigger1', Number(triggers[0])],
    ['trigger2', Number(triggers[1])],
    ['trigger3', Number(triggers[2])],
    ...(look === 'forward' ? [] : [[LOOKS[look], 1] satisfies [Action, number]]),
  ];
}
