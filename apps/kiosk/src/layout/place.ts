// Where each of a station's windows goes, on the monitors that are attached now.
import type { WindowName } from '@podbay/station/kiosk';
import type { LayoutChoice } from './layouts';
import { inDesktopOrder, recognise, type Monitor } from './monitor';

export interface Placement {
  main: Monitor;
  /** A window whose monitor is missing is left out, so its displays stay in the cockpit. */
  displays: Map<WindowName, Monitor>;
}

/** Null with no monitor at all, as while a switch box shows another PC. */
export function place(choice: LayoutChoice | null, monitors: readonly Monitor[]): Placement | null {
  const known = recognise(choice?.monitors ?? [], monitors);
  const unused = monitors.filter((monitor) => !known.get(monitor)?.shows);
  const main =
    monitors.find((monitor) => known.get(monitor)?.shows === 'main') ??
    unused.find(({ isPrimary }) => isPrimary) ??
    largestOf(unused) ??
    largestOf(monitors);
  if (!main) return null;
  const displays = new Map<WindowName, Monitor>();
  for (const [monitor, { shows }] of known)
    if (shows && shows !== 'main' && monitor !== main) displays.set(shows, monitor);
  return { main, displays };
}

/** Of equals, the primary. */
export function largestOf<M extends Monitor>(monitors: readonly M[]): M | undefined {
  const areaOf = ({ bounds }: Monitor): number => bounds.width * bounds.height;
  return inDesktopOrder(monitors).sort(
    (a, b) => areaOf(b) - areaOf(a) || Number(b.isPrimary) - Number(a.isPrimary),
  )[0];
}
