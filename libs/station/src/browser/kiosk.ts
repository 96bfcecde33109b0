// All that a kiosk gives to a console's page. It imports only types, so a preload may use it.
import type { DisplayName } from '@podbay/sim';

/** A window that a pod opens on another monitor: one display, or the span of five. */
export type WindowName = DisplayName | 'span';

export const WINDOW_TITLES: Record<WindowName, string> = {
  span: 'Five displays',
  radar: 'Radar',
  heat: 'Heat',
  comm: 'Comm',
  one: 'Display 1',
  two: 'Display 2',
  three: 'Display 3',
};

export const WINDOW_NAMES = Object.keys(WINDOW_TITLES) as WindowName[];

export function windowNamed(name: unknown): WindowName | undefined {
  return WINDOW_NAMES.find((known) => known === name);
}

export type PrintResult = { isPrinted: true } | { isPrinted: false; reason: string };

/** A driver gives this to the top frame of the station's window, as `window.podbayKiosk`. */
export interface KioskBridge {
  /** Called with the windows that a pod should have open: the latest list, if any, and each after it. */
  onDisplays(listener: (names: readonly string[]) => void): void;
  /** Prints the page on the default printer, with backgrounds, no margins and no dialog. */
  print(paper: 'a4' | 'letter'): Promise<PrintResult>;
}

/** Undefined in an ordinary browser. */
export function kioskBridge(): KioskBridge | undefined {
  return (globalThis as { podbayKiosk?: KioskBridge }).podbayKiosk;
}
