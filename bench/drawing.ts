// Measures drawing against its targets. Its arguments name the maps and the parts to run, or else it runs all.
import { itemAt, type Catalog, type StationRole } from '@podbay/formats';
import { launchBrowser } from '../e2e/support/browser';
import { ConsoleProcess } from '../e2e/support/console-process';
import { Screens } from '../e2e/support/screens';
import { choicesOf } from './choices';
import { measureInterludes } from './drawing/between';
import type { Conditions } from './drawing/brawl';
import { measureFrames, measureThreadTimes, TARGET_SCREEN } from './drawing/frames';
import { measureReadiness } from './drawing/readiness';
import { measureLeaks } from './drawing/stations';
import { printMachine } from './machine';

const PARTS = ['cockpit', 'frames', 'software', 'thread', 'ready', 'missions', 'between'];
const MECHS = 16;
/** Dealt to the maps in turn. Weather adds what falls, and the dark adds lamps and searchlights. */
const SKIES: readonly Omit<Conditions, 'map'>[] = [
  { time: 'night', weather: 'rain' },
  { time: 'dusk', weather: 'clear' },
  { time: 'night', weather: 'clear' },
  { time: 'night', weather: 'snow' },
  { time: 'dusk', weather: 'dust' },
  { time: 'day', weather: 'clear' },
];
/** For a part in which pixels count for nothing, and only cost time. */
const TINY_SCREEN = { width: 320, height: 180 };
/** As on a machine with no GPU, whatever this one has. Sound needs no click. */
const BROWSER_ARGS = ['--disable-gpu', '--autoplay-policy=no-user-gesture-required'];

const browser = await launchBrowser(BROWSER_ARGS);
try {
  await withVenue(run);
} finally {
  await browser.close();
}

async function withVenue(use: (venue: ConsoleProcess) => Promise<void>): Promise<void> {
  const venue = await ConsoleProcess.open();
  try {
    // Its live cam must draw each wreck when its pod does.
    await venue.undelayLiveCams();
    await use(venue);
  } finally {
    await venue.close();
  }
}

async function run(venue: ConsoleProcess): Promise<void> {
  const catalog = await venue.call<Catalog>('GET', 'catalog');
  const allMaps = catalog.maps.map(({ name }) => name);
  const { parts, maps } = choicesOf({ parts: PARTS, maps: allMaps });
  const cases = maps.map((map) => ({
    map,
    ...itemAt(SKIES, allMaps.indexOf(map) % SKIES.length),
  }));
  printMachine(`Chromium ${browser.version()}`);

  if (parts.includes('frames') || parts.includes('software')) {
    await measureFrames(browser, cases, parts);
  } else if (parts.includes('cockpit')) await measureFrames(browser, cases.slice(0, 1), parts);
  if (parts.includes('thread')) await measureThreadTimes(browser, cases);
  const vehicles = Array.from(
    { length: MECHS },
    (_, seat) => itemAt(catalog.vehicles, seat % catalog.vehicles.length).name,
  );
  const sorties = cases.map((conditions) => ({ ...conditions, vehicles }));
  if (parts.includes('ready'))
    await measureReadiness((roles, use) => withScreens(venue, roles, use), sorties);
  if (parts.includes('missions')) {
    await withScreens(venue, ['pod', 'camera'], (screens) => measureLeaks(screens, sorties));
  }
  if (parts.includes('between')) {
    const duels = cases.map((conditions) => ({ ...conditions, vehicles: vehicles.slice(0, 2) }));
    // A new review station would first take the last mission that another part flew.
    await withVenue((fresh) =>
      measureInterludes((roles, use) => withScreens(fresh, roles, use, TINY_SCREEN), fresh, duels),
    );
  }
}

/** In a browser of their own, which has no shaders left from any other part. */
async function withScreens<T>(
  venue: ConsoleProcess,
  roles: readonly StationRole[],
  use: (screens: Screens) => Promise<T>,
  viewport = TARGET_SCREEN,
): Promise<T> {
  const own = await launchBrowser(BROWSER_ARGS);
  try {
    const screens = await Screens.pair(venue, own, viewport, roles);
    const result = await use(screens);
    if (screens.errors.length > 0) throw new AggregateError(screens.errors, 'A station threw');
    return result;
  } finally {
    await own.close();
  }
}
