// Times every page of the console, and the storing of a result, in a venue with 100,000 pilots and
// 50,000 missions. It prints its tables as Markdown. Name parts to run only those: `pages` and
// `storing`. With `--keep FOLDER`, the databases are made only if that folder does not have them.
import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ConsoleProcess, podbay, SHORT_COUNTDOWN } from '../e2e/support/console-process';
import { printMachine } from './machine';
import { report } from './progress';
import { Table } from './table';
import { assertEveryPage } from './scale/coverage';
import { pagesOf } from './scale/pages';
import { seed, type Size } from './scale/seed';
import { flyOnce, timeStoring, type Storing } from './scale/storing';
import { timeMs, timePage } from './scale/timing';
import { fillToday } from './scale/today';

const PAGE_MS = 200;
const MOST_STORING_FACTOR = 2;
const START_SECONDS = 10;
/** Three regulars with thousands of missions each, and five others. */
const CREW = [1, 2, 3, 400, 5000, 60_000, 80_000, 99_991];

const { values, positionals: asked } = parseArgs({
  options: { keep: { type: 'string' } },
  allowPositionals: true,
});
const folder = values.keep ?? mkdtempSync(join(tmpdir(), 'podbay-bench-'));

async function inVenue<T>(
  size: Size,
  job: (venue: ConsoleProcess, startMs: number) => Promise<T>,
): Promise<T> {
  const file = join(folder, size, 'podbay.db');
  if (!existsSync(file)) await seed(join(folder, size), size);
  report(`Opening the ${size} venue`);
  const venue = await ConsoleProcess.open(SHORT_COUNTDOWN);
  try {
    await venue.stop();
    copyFileSync(file, join(venue.dataDir, 'podbay.db'));
    venue.token = (await podbay('token', 'bench', '--data', venue.dataDir)).stdout.trim();
    return await job(venue, await timeMs(() => venue.start()));
  } finally {
    await venue.close();
  }
}

async function pages(): Promise<void> {
  const times = ['First', 'Median', 'Worst'].map((title) => ({
    title: `${title} (ms)`,
    atMost: PAGE_MS,
  }));
  const table = new Table('Pages', [{ title: 'Page' }, ...times]);
  await inVenue('large', async (venue) => {
    const flownId = await flyOnce(venue, CREW);
    const all = await pagesOf(venue, { flownId, ...(await fillToday(venue)) });
    assertEveryPage(all);
    for (const page of all) table.add(page.name, ...(await timePage(venue, page)));
  });
  table.print();
}

async function storing(): Promise<void> {
  const starts = new Table('Starting', [
    { title: 'Venue' },
    { title: 'Until it answers (s)', atMost: START_SECONDS, decimals: 1 },
  ]);
  const measure = (size: Size, pilotIds: number[]): Promise<Storing> =>
    inVenue(size, (venue, startMs) => {
      starts.add(size, startMs / 1000);
      return timeStoring(venue, pilotIds);
    });
  const [empty, large] = [await measure('empty', []), await measure('large', CREW)];
  const table = new Table('Storing a result', [
    { title: 'Until it is stored and counted' },
    { title: 'Empty (ms)' },
    { title: 'Large (ms)' },
    { title: 'Factor', atMost: MOST_STORING_FACTOR, decimals: 2 },
  ]);
  const add = (title: string, time: keyof Storing): void =>
    table.add(title, empty[time], large[time], large[time] / empty[time]);
  add('From the stop', 'fromStopMs');
  add('From the write', 'fromWriteMs');
  table.print();
  starts.print();
}

printMachine();
try {
  for (const [name, part] of Object.entries({ pages, storing })) {
    if (asked.length === 0 || asked.includes(name)) await part();
  }
} finally {
  if (!values.keep) rmSync(folder, { recursive: true });
}
