// A real pod and live cam on a real console: what missions leave behind.
import { itemAt } from '@podbay/formats';
import type { Screens, Sortie } from '../../e2e/support/screens';
import { holdingsOf, type Holdings } from './heap';
import { report } from '../progress';
import { Table } from '../table';

const MISSIONS = 20;
/** These are fought until there is a wreck. The rest are aborted in their countdown. */
const FOUGHT_EVERY = 5;
export const DATA_TOLERANCE_PERCENT = 2;

export async function measureLeaks(screens: Screens, sorties: readonly Sortie[]): Promise<void> {
  const table = new Table(`${MISSIONS} missions in a row`, [
    { title: 'Station' },
    { title: 'GPU objects before' },
    { title: 'After' },
    { title: 'Gained or lost', atMost: 0 },
    { title: 'Data before (MB)', decimals: 1 },
    { title: 'After', decimals: 1 },
    { title: 'Gained (%)', atMost: DATA_TOLERANCE_PERCENT, decimals: 1 },
    { title: 'Compiled code before (MB)', decimals: 1 },
    { title: 'After', decimals: 1 },
  ]);
  const first = itemAt(sorties, 0);
  // Fonts, sounds and code that are first needed in a fight are part of where a station starts.
  await screens.load(first);
  // This waits for its portraits. To draw them a pod fetches content, which would hide a later gain.
  await holdingsOf(screens);
  await fly(screens, true);
  const before = await holdings(screens, first);
  for (let count = 1; count <= MISSIONS; count++) {
    const sortie = itemAt(sorties, count % sorties.length);
    report(`Mission ${count} of ${MISSIONS}, on ${sortie.map}`);
    await screens.load(sortie);
    await fly(screens, count % FOUGHT_EVERY === 0);
  }
  const after = await holdings(screens, first);

  screens.all.forEach(({ host }, at) => {
    const [was, is] = [itemAt(before, at), itemAt(after, at)];
    const objects = [was.objects, is.objects, Math.abs(is.objects - was.objects)];
    const data = [was.data / 1e6, is.data / 1e6, 100 * (is.data / was.data - 1)];
    table.add(host.role, ...objects, ...data, was.code / 1e6, is.code / 1e6);
  });
  table.print();
}

async function fly(screens: Screens, isFought: boolean): Promise<void> {
  await screens.launch();
  if (isFought) await screens.wreck();
  await screens.command(isFought ? 'stop' : 'abort');
}

/** Taken with the same mission loaded each time, so that like is compared with like. */
async function holdings(screens: Screens, sortie: Sortie): Promise<Holdings[]> {
  await screens.load(sortie);
  const held = await holdingsOf(screens);
  await screens.command('abort');
  return held;
}
