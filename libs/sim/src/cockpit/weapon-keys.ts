// The keys of the weapons page: triggers, jams, and dumping ammunition.
import { TRIGGERS } from '../mech/subsystems/mount';
import type { Part } from '../mech/subsystems/subsystem';
import {
  cursorKeys,
  flipKey,
  reads,
  sends,
  type KeyDesign,
  type Layout,
  type PageView,
  type Readings,
} from './key-design';
import { partsOfClass } from './rows';
import type { PanelState } from './soft-keys';

const CONFIRM_WITHIN_SECONDS = 5;

export const weaponKeys: Layout = (view) => [
  ...cursorKeys(view, 'weapon'),
  jamKey(view),
  flipKey(view),
  ...(view.row ? selectedKeys(view, view.row) : []),
];

/** A dump that is not confirmed in good time was a slip. */
export function hasDumpLapsed({ dumpAskedAtSeconds }: PanelState, readings: Readings): boolean {
  return secondsOf(readings) - (dumpAskedAtSeconds ?? Infinity) >= CONFIRM_WITHIN_SECONDS;
}

function secondsOf(readings: Readings): number {
  return Number(readings['Controls.seconds']);
}

/** It finds the jams itself: a pilot under fire has no time to move the cursor. */
function jamKey({ handling, rows }: PageView): KeyDesign | null {
  if (!handling.criticals) return null;
  const guns = rows.map(({ name }) => ({
    command: { subsystem: name, action: 'clearJam' },
    isJammed: reads(name, 'state', (state) => state === 'jammed'),
  }));
  return {
    label: 'Unjam',
    name: 'Clear jam',
    isAvailable: (readings) => guns.some(({ isJammed }) => isJammed(readings)),
    press: (readings) => ({
      commands: guns.filter(({ isJammed }) => isJammed(readings)).map(({ command }) => command),
    }),
  };
}

function selectedKeys(view: PageView, weapon: Part): (KeyDesign | null)[] {
  const bin = partsOfClass(view.blueprint, 'AmmoBin')[weapon.bin ?? -1];
  if (bin && view.state.dumpAskedAtSeconds !== undefined) return confirmKeys(bin);
  const triggers = Array.from({ length: TRIGGERS }, (_, value) => ({
    label: `Trig ${value + 1}`,
    name: `Put ${weapon.title} on trigger ${value + 1}`,
    isOn: reads(weapon.name, 'trigger', (trigger) => trigger === value),
    press: sends({ subsystem: weapon.name, action: 'trigger', value }),
  }));
  return [...triggers, view.handling.advancedDamage ? dumpKey(bin) : null];
}

function dumpKey(bin: Part | undefined): KeyDesign {
  return {
    label: 'Dump',
    name: 'Dump ammo',
    isAvailable: bin ? reads(bin.name, 'rounds') : () => false,
    isOn: bin ? reads(bin.name, 'dumping') : () => false,
    press: (readings) => ({ panel: { dumpAskedAtSeconds: secondsOf(readings) } }),
  };
}

/** The key that asked now cancels, and the one that confirms is at the far end, so a bounce is safe. */
function confirmKeys({ name, title }: Part): (KeyDesign | null)[] {
  const press = sends({ subsystem: name, action: 'dump' });
  return [
    { label: 'Dump!', name: `Confirm: dump ${title}`, isOn: () => true, press },
    null,
    null,
    { label: 'Keep', name: 'Keep the ammo', press: () => ({}) },
  ];
}
