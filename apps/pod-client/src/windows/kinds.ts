// The windows that a pod can open on its other monitors, and how one tells its pod that it is there.
import { DISPLAYS, type DisplayName } from '@podbay/sim';
import type { WindowName } from '@podbay/station/kiosk';

export function displaysIn(name: WindowName): readonly DisplayName[] {
  return name === 'span' ? DISPLAYS.filter((display) => display !== 'radar') : [name];
}

/** In pixels, as it opens: those of the original's video outputs. */
export function sizeOf(name: WindowName): { width: number; height: number } {
  if (name === 'radar') return { width: 480, height: 640 };
  return { width: name === 'span' ? 1280 : 640, height: 480 };
}

/** The id of the element that the pod fills. */
export const MOUNT_ID = 'displays';

/** What a window posts to its pod, again and again, since either may be reloaded. */
export interface Greeting {
  displayWindow: WindowName;
}
