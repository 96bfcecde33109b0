// A choice as the technician works on it. Its monitors are the attached ones, in their order.
import { LAYOUTS, type LayoutChoice, type LayoutName, type Picture } from './layouts';
import { inDesktopOrder, recognise, type Monitor } from './monitor';
import { largestOf, place } from './place';

/** The choice as it falls on these monitors. With none, one monitor, where the main view is now. */
export function draftOf(choice: LayoutChoice | null, monitors: readonly Monitor[]): LayoutChoice {
  if (!choice) return suggest('one', monitors, place(null, monitors)?.main);
  const known = recognise(choice.monitors, monitors);
  return {
    layout: choice.layout,
    monitors: monitors.map((monitor) => ({ ...monitor, shows: known.get(monitor)?.shows ?? null })),
  };
}

const aspectOf = ({ bounds }: Monitor): number => bounds.width / bounds.height;

/** A first guess: the main view on the largest, the span on the widest, and the radar upright. */
export function suggest(
  layout: LayoutName,
  monitors: readonly Monitor[],
  main = largestOf(monitors),
): LayoutChoice {
  const { pictures, monitorCount } = LAYOUTS[layout];
  const given = new Map<Monitor | undefined, Picture>([[main, 'main']]);
  for (const picture of pictures.slice(1, monitorCount)) {
    const free = inDesktopOrder(monitors.filter((monitor) => !given.has(monitor)));
    if (picture === 'radar') free.sort((a, b) => aspectOf(a) - aspectOf(b));
    if (picture === 'span') free.sort((a, b) => aspectOf(b) - aspectOf(a));
    given.set(free[0], picture);
  }
  return {
    layout,
    monitors: monitors.map((monitor) => ({ ...monitor, shows: given.get(monitor) ?? null })),
  };
}

/** Puts a picture on a monitor. The monitor that had it is given what this one had. */
export function assign(draft: LayoutChoice, index: number, picture: Picture): LayoutChoice {
  const { monitors } = draft;
  const isSecond = ({ shows }: (typeof monitors)[number]): boolean => !!shows && shows !== 'main';
  // "Main plus one" has more pictures than monitors, so a new one takes the second's place.
  const giver =
    monitors.find(({ shows }) => shows === picture) ??
    (draft.layout === 'two' && picture !== 'main' ? monitors.find(isSecond) : undefined);
  const given = monitors[index]?.shows ?? null;
  return {
    ...draft,
    monitors: monitors.map((monitor, at) => {
      if (at === index) return { ...monitor, shows: picture };
      return monitor === giver ? { ...monitor, shows: given } : monitor;
    }),
  };
}

/** What has no monitor yet. A draft is ready to save when there is nothing. */
export function unplacedIn({ layout, monitors }: LayoutChoice): Picture[] {
  const { pictures, monitorCount } = LAYOUTS[layout];
  const shown = monitors.flatMap(({ shows }) => shows ?? []);
  const unplaced = pictures.filter((picture) => !shown.includes(picture));
  return unplaced.slice(0, monitorCount - shown.length);
}
