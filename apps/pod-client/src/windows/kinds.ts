// The windows that a pod can open on its other monitors, and how one tells its pod that it is there.
import { DISPLAYS, type DisplayName } from '@podbay/sim';

export type WindowName = DisplayName | 'span';

export interface WindowKind {
  title: string;
  displays: readonly DisplayName[];
  /** In pixels, as it opens: those of the original's video outputs. */
  size: { width: number; height: number };
}

const single = (display: DisplayName, title: string): WindowKind => ({
  title,
  displays: [display],
  size: { width: 640, height: 480 },
});

export const WINDOW_KINDS: Record<WindowName, WindowKind> = {
  span: {
    title: 'Five displays',
    displays: DISPLAYS.filter((display) => display !== 'radar'),
    size: { width: 1280, height: 480 },
  },
  radar: { ...single('radar', 'Radar'), size: { width: 480, height: 640 } },
  heat: single('heat', 'Heat'),
  comm: single('comm', 'Comm'),
  one: single('one', 'Display 1'),
  two: single('two', 'Display 2'),
  three: single('three', 'Display 3'),
};

export const WINDOW_NAMES = Object.keys(WINDOW_KINDS) as WindowName[];

/** The id of the element that the pod fills. */
export const MOUNT_ID = 'displays';

/** What a window posts to its pod, again and again, since either may be reloaded. */
export interface Greeting {
  displayWindow: WindowName;
}

export function windowNamed(name: unknown): WindowName | undefined {
  return WINDOW_NAMES.find((known) => known === name);
}
