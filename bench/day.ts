// What a hundred missions leave in the memory of a console, and of its headless stations.
import { setTimeout as delay } from 'node:timers/promises';
import type { Census } from '../e2e/support/census.mjs';
import { Day, type Censuses } from '../e2e/support/day';
import { report } from './progress';
import { Table } from './table';

const MISSIONS = 100;
/** The engine's own tables grow for as long as more of the program gets hot. */
const WARM_UP = 24;
/** The last few are on one map, so that what is kept of the latest missions is alike each time. */
const ALIKE = 8;
const DATA_TOLERANCE_PERCENT = 2;
const MAPS = ['arena1', 'canyon', 'cavern', 'city', 'foundry', 'grass', 'ice', 'mesa'];

const day = await Day.open({ bays: 4, podsPerBay: 2, lengthSeconds: 2, flownEvery: 1 });
try {
  const before = await flyAndSettle(WARM_UP);
  const after = await flyAndSettle(MISSIONS);
  const table = new Table(`${MISSIONS} missions`, [
    { title: 'Process' },
    { title: 'Data before (MB)', decimals: 1 },
    { title: 'After', decimals: 1 },
    { title: 'Gained (%)', atMost: DATA_TOLERANCE_PERCENT, decimals: 1 },
    { title: 'Sockets and timers before' },
    { title: 'After' },
  ]);
  for (const name of ['console', 'stations'] as const) {
    const [was, is] = [before[name], after[name]];
    const data = [
      was.dataBytes / 1e6,
      is.dataBytes / 1e6,
      100 * (is.dataBytes / was.dataBytes - 1),
    ];
    table.add(name, ...data, handlesOf(was), handlesOf(is));
  }
  table.print();
} finally {
  await day.close();
}

async function flyAndSettle(missions: number): Promise<Censuses> {
  report(`Flying ${missions} missions`);
  await day.fly(missions - ALIKE, MAPS);
  await day.fly(ALIKE);
  for (;;) {
    const censuses = await day.census();
    if (!censuses.console.sizes['StreamsService.streams']) return censuses;
    await delay(5000);
  }
}

function handlesOf({ resources }: Census): number {
  return (resources.TCPSocketWrap ?? 0) + (resources.Timeout ?? 0);
}
