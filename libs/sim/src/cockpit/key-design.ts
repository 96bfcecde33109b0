// What a page's keys are made from, and the keys that several pages share.
import { itemAt } from '@podbay/formats';
import type { Command } from '../mech/controls';
import type { Handling } from '../mech/handling';
import type { AttributeValue, Part } from '../mech/subsystems/subsystem';
import { pagesOf, type PanelSeat } from './rows';
import type { DisplayName, PageName, PanelState } from './soft-keys';

/** The mech's attributes, by their whole names. */
export type Readings = Readonly<Record<string, AttributeValue>>;
export type Condition = (readings: Readings) => boolean;

export interface Effect {
  commands?: Command[];
  centreTorso?: boolean;
  panel?: Partial<PanelState>;
}

export interface KeyDesign {
  label: string;
  name: string;
  /** Left out, it always is. */
  isAvailable?: Condition;
  /** Only a switch has this. */
  isOn?: Condition;
  press(readings: Readings): Effect;
}

/** All that decides which keys a page has. Only their lamps depend on the mech. */
export interface PageView extends PanelSeat {
  handling: Handling;
  state: PanelState;
  display: DisplayName;
  page: PageName;
  rows: readonly Part[];
  /** The row under the cursor. */
  row: Part | undefined;
}

/** In the order of their places. Any that are left off the end are blank. */
export type Layout = (view: PageView) => (KeyDesign | null)[];

/** The attribute's name is joined once, here, because lamps are worked out many times a second. */
export function reads(
  subsystem: string,
  attribute: string,
  test: (value: AttributeValue | undefined) => boolean = Boolean,
): Condition {
  const name = `${subsystem}.${attribute}`;
  return (readings) => test(readings[name]);
}

export function sends(command: Command): () => Effect {
  return () => ({ commands: [command] });
}

export function isIntact({ name }: Part): Condition {
  return reads(name, 'damage', (damage) => damage !== 1);
}

export function cursorTo({ state, page }: PageView, { name }: Part): Effect {
  return { panel: { cursors: { ...state.cursors, [page]: name } } };
}

export function cursorKeys(view: PageView, noun: string): (KeyDesign | null)[] {
  const { rows, row } = view;
  if (!row) return [null, null];
  const step = (places: number) => (): Effect =>
    cursorTo(view, itemAt(rows, (rows.indexOf(row) + places + rows.length) % rows.length));
  return [
    { label: '▲', name: `Previous ${noun}`, press: step(-1) },
    { label: '▼', name: `Next ${noun}`, press: step(1) },
  ];
}

const PAGE_LABELS: Partial<Record<PageName, string>> = {
  ranking: 'Rank',
  kills: 'Kills',
  messages: 'Tech',
  weapons: 'Guns',
  generators: 'Power',
  damage: 'Armour',
  voltages: 'Volts',
  target: 'Target',
  status: 'Status',
};

export function pageKey({ state, display }: PageView, page: PageName): KeyDesign {
  return {
    label: PAGE_LABELS[page] ?? page,
    name: `Show ${page}`,
    press: () => ({ panel: { pages: { ...state.pages, [display]: page } } }),
  };
}

/** To the display's other page, for a pilot who has one. It is always the top right key. */
export function flipKey(view: PageView): KeyDesign | null {
  const other = pagesOf(view, view.display).find((page) => page !== view.page);
  return other ? pageKey(view, other) : null;
}
