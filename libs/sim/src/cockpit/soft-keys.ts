// The cockpit's six small displays: their pages, and where their soft keys are.

/** The five monochrome displays from left to right, as a span shows them, and then the radar. */
export const DISPLAYS = ['heat', 'comm', 'one', 'two', 'three', 'radar'] as const;
export type DisplayName = (typeof DISPLAYS)[number];

/** The second page of displays one to three is their engineering page. */
export const PAGES = {
  heat: ['loops'],
  comm: ['ranking', 'kills', 'messages'],
  one: ['weapons', 'generators'],
  two: ['damage', 'voltages'],
  three: ['target', 'status'],
  radar: ['radar'],
} as const satisfies Record<DisplayName, readonly string[]>;
export type PageName = (typeof PAGES)[DisplayName][number];

/** What a pilot has set on the panel itself. The mech knows none of it. */
export interface PanelState {
  pages: Readonly<Record<DisplayName, PageName>>;
  /** The subsystem under the cursor, on each page that has one. */
  cursors: Readonly<Partial<Record<PageName, string>>>;
  radarMetres: number;
  showsMap: boolean;
  /** When, on the mission clock, the pilot asked for a dump that they have yet to confirm. */
  dumpAskedAtSeconds?: number;
}

export const FIRST_PANEL_STATE: PanelState = {
  pages: {
    heat: 'loops',
    comm: 'ranking',
    one: 'weapons',
    two: 'damage',
    three: 'target',
    radar: 'radar',
  },
  cursors: {},
  radarMetres: 500,
  showsMap: true,
};

/**
 * The five have keys 0 to 3 above and 4 to 7 below, from the left. The radar has 0 to 5 on its left
 * and 6 to 11 on its right, from the top.
 */
export interface SoftKeyPlace {
  display: DisplayName;
  key: number;
}

/** `dim` is available, `bright` is on, and `off` would do nothing just now. */
export type KeyLamp = 'off' | 'dim' | 'bright';

export interface SoftKey {
  /** Short enough for its cap. */
  label: string;
  /** What it does, in full. */
  name: string;
  lamp: KeyLamp;
  /** It stays on or off, where the others act once. */
  isSwitch: boolean;
}

export function keyCountOf(display: DisplayName): number {
  return display === 'radar' ? 12 : 8;
}

/** Of its glass, in a gauge file's units. One unit is about a pixel on a 1280 by 720 monitor. */
export function displaySizeOf(display: DisplayName): { width: number; height: number } {
  return display === 'radar' ? { width: 180, height: 240 } : { width: 240, height: 180 };
}
