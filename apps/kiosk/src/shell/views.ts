// What the shell's own pages show, as a function of its state. With no views, the station is in front.
import type { ConsoleAdvert } from '@podbay/formats';
import type { LayoutChoice, Monitor } from '../layout';
import { describeAddress } from './address';
import type { ShellView, Trouble } from './bridge';
import type { Bounds, SerialPort } from './desktop';
import type { Settings } from './settings';

/** What staff have open. */
export type Dialog =
  | { page: 'menu' }
  | { page: 'console' }
  | { page: 'identify'; draft: LayoutChoice | null }
  | { page: 'ports'; ports: SerialPort[]; answer(port: SerialPort | null): void };

export interface ShellState {
  settings: Settings;
  dialog: Dialog | null;
  trouble: Trouble | null;
  /** Why the last request failed. */
  error: string | null;
  found: readonly ConsoleAdvert[];
  monitors: Monitor[];
  startsAtLogin: boolean | null;
}

export interface PlacedView {
  bounds: Bounds;
  view: ShellView;
}

/** The first is on the main monitor. */
export function viewsOf(state: ShellState, main: Bounds): PlacedView[] {
  const { dialog, monitors } = state;
  if (dialog?.page !== 'identify') {
    const view = viewOf(state, dialog);
    return view ? [{ bounds: main, view }] : [];
  }
  const { draft } = dialog;
  return monitors
    .map(({ bounds }, here): PlacedView => ({
      bounds,
      view: { page: 'identify', monitors, here, draft },
    }))
    .sort((a, b) => Number(b.bounds === main) - Number(a.bounds === main));
}

/**
 * Hides the desktop on the layout's other monitors. Their windows are about to go when there is
 * trouble. A monitor outside the layout is left alone, since it may be another kiosk's.
 */
export function coversOf(
  { dialog, trouble }: ShellState,
  displays: ReadonlyMap<string, Bounds>,
  isOpen: (display: string) => boolean,
): PlacedView[] {
  if (dialog?.page === 'identify') return [];
  return [...displays]
    .filter(([name]) => trouble !== null || !isOpen(name))
    .map(([, bounds]) => ({ bounds, view: { page: 'cover' } }));
}

function viewOf(
  { settings, trouble, error, found, startsAtLogin }: ShellState,
  dialog: Exclude<Dialog, { page: 'identify' }> | null,
): ShellView | null {
  const { layout, ports } = settings;
  const address = settings.console && describeAddress(settings.console);
  if (dialog?.page === 'ports') return { page: 'ports', ports: dialog.ports };
  if (dialog?.page === 'menu')
    return { page: 'menu', address, trouble, layout, startsAtLogin, grantedPorts: ports, error };
  if (dialog?.page === 'console' || address === null) {
    const entries = found.map(({ name, origin }) => ({ name, url: origin }));
    return { page: 'console', current: address, found: entries, error };
  }
  return trouble && { page: 'waiting', address, trouble };
}
