// What the screens that work between missions keep: a live cam of its fly-overs, and a review
// station of its debriefs. Nothing is fought, so this is far quicker than twenty missions.
import { itemAt, type List, type RoomState, type Station } from '@podbay/formats';
import { setTimeout as delay } from 'node:timers/promises';
import type { ConsoleProcess } from '../../e2e/support/console-process';
import { PATIENCE } from '../../e2e/support/pages';
import type { Screens, Sortie } from '../../e2e/support/screens';
import { holdingsOf, type Heap } from './heap';
import { report } from '../progress';
import type { WithScreens } from './readiness';
import { DATA_TOLERANCE_PERCENT } from './stations';
import { Table } from '../table';

/** A mission that is stopped in its countdown is a false start, and has no debrief. */
const FLOWN_SECONDS = 1;

/** Shows what follows a mission. It calls `meanwhile` at a moment that is the same each time. */
type Interlude = (sortie: Sortie, meanwhile?: () => Promise<unknown>) => Promise<void>;

export async function measureInterludes(
  withScreens: WithScreens,
  venue: ConsoleProcess,
  sorties: readonly Sortie[],
  roles: readonly ('camera' | 'review')[] = ['camera', 'review'],
): Promise<void> {
  const table = new Table('Between missions, once on each map', [
    { title: 'Station' },
    { title: 'Data before (MB)', decimals: 1 },
    { title: 'After', decimals: 1 },
    { title: 'Gained (%)', atMost: DATA_TOLERANCE_PERCENT, decimals: 1 },
  ]);
  for (const role of roles) {
    const heaps = await withScreens([role], (screens) =>
      goRound(screens, role === 'camera' ? flyOver(screens) : debrief(screens, venue), sorties),
    );
    const [before, after] = [itemAt(heaps, 0).data, itemAt(heaps, 1).data];
    table.add(role, before / 1e6, after / 1e6, 100 * (after / before - 1));
  }
  table.print();
}

/** Gives the heap before the round and after it, each time on the first map. */
async function goRound(
  screens: Screens,
  interlude: Interlude,
  sorties: readonly Sortie[],
): Promise<Heap[]> {
  const heaps: Heap[] = [];
  const weigh = async (): Promise<number> => heaps.push(...(await holdingsOf(screens)));
  const first = itemAt(sorties, 0);
  await interlude(first);
  await interlude(first, weigh);
  for (const sortie of sorties.slice(1)) {
    report(`Between missions, on ${sortie.map}`);
    await interlude(sortie);
  }
  await interlude(first, weigh);
  return heaps;
}

function flyOver(screens: Screens): Interlude {
  return async (sortie, meanwhile) => {
    await screens.load(sortie);
    await meanwhile?.();
    await screens.command('abort');
    await screens.each((page) => page.getByText('Ask at the desk to fly').waitFor());
    await screens.drawn();
  };
}

function debrief(screens: Screens, venue: ConsoleProcess): Interlude {
  const read = async (): Promise<Station | undefined> => {
    const { items } = await venue.call<List<Station>>('GET', 'stations');
    return items.find(({ address }) => address === itemAt(screens.all, 0).host.address);
  };
  const order = async (type: string): Promise<void> =>
    venue.call('POST', `stations/${(await read())?.id}/review`, { type });
  const until = async (holds: (room: RoomState) => boolean): Promise<void> => {
    const signal = AbortSignal.timeout(PATIENCE.timeout);
    for (;;) {
      const room = (await read())?.health.review;
      if (room && holds(room)) return;
      await delay(PATIENCE.interval, null, { signal });
    }
  };

  return async (sortie, meanwhile) => {
    await screens.schedule(sortie);
    await screens.command('load');
    await screens.until(({ state }) => state === 'ready');
    await screens.command('launch');
    await screens.until(({ clock }) => (clock?.elapsedSeconds ?? 0) >= FLOWN_SECONDS);
    await screens.command('stop');
    await until(({ phase }) => phase === 'ready');
    await order('start');
    // A debrief's clock waits for its scene.
    await until(({ phase, seconds }) => seconds > 0 || phase === 'ranking');
    await screens.drawn();
    await order('skip');
    await until(({ phase }) => phase === 'idle');
    await meanwhile?.();
  };
}
