// Imports 100,000 pilots into the built console, and times searches for them over HTTP.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { ConsoleProcess, podbay } from '../e2e/support/console-process';

const PILOTS = 100_000;
const REQUESTS_EACH = 30;
const TARGET_MS = 100;

const CALLSIGNS = 'Ash Bäcker Cinder Drift Émber Frost Ghost Høvding İris Jinx Łoś Viper'.split(
  ' ',
);
const FIRST_NAMES = 'Anna Björn Chloé Dmitri Émile Fatima Günther Hana José Małgorzata Søren'.split(
  ' ',
);
const LAST_NAMES =
  'Andersen Brontë García Kowalczyk Müller Nguyễn Okafor Smith Strauß Yılmaz'.split(' ');
const SEARCHES = {
  'nothing typed': '',
  'one letter that starts callsigns': 'a',
  'one letter in every row, starting no callsign': 'm',
  'a whole callsign': 'HOVDING99991',
  'a first name': 'malgorzata',
  'a full name, surname first': 'strauss soren',
  'an email': 'pilot73210@example.org',
  'three words in every row': 'pilot example org',
  'no match': 'zzzz',
};

function rosterCsv(): string {
  const rows = Array.from({ length: PILOTS }, (_, index) => {
    const pick = (words: string[]): string | undefined => words[index % words.length];
    const name = `${pick(FIRST_NAMES)} ${pick(LAST_NAMES)}`;
    return `${pick(CALLSIGNS)}${index},${name},pilot${index}@example.org,standard,warden`;
  });
  return ['callsign,name,email,experience,vehicle', ...rows].join('\n');
}

async function timeMs(job: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await job();
  return Math.round(performance.now() - startMs);
}

async function measure(venue: ConsoleProcess): Promise<void> {
  const file = join(venue.dataDir, 'roster.csv');
  writeFileSync(file, rosterCsv());
  for (const command of [['import', file], ['import', file], ['export']]) {
    const ms = await timeMs(async () => {
      const { code, stderr } = await podbay('roster', ...command, '--data', venue.dataDir);
      if (code !== 0) throw new Error(stderr);
    });
    console.log(`podbay roster ${command[0]}: ${(ms / 1000).toFixed(1)} s`);
  }

  // Node loads its HTTP client on first use, which is no time of the console's.
  await venue.call('GET', 'health');
  const results = [];
  for (const route of ['pilots/suggestions', 'pilots']) {
    for (const [search, text] of Object.entries(SEARCHES)) {
      const path = `${route}?search=${encodeURIComponent(text)}`;
      const times: number[] = [];
      while (times.length < REQUESTS_EACH) times.push(await timeMs(() => venue.call('GET', path)));
      times.sort((a, b) => a - b);
      const { total } = await venue.call<{ total: number }>('GET', path);
      results.push({
        route,
        search,
        total,
        medianMs: times[REQUESTS_EACH / 2],
        worstMs: Math.max(...times),
      });
    }
  }
  console.table(results);
  console.log(`Erasing a pilot: ${await timeMs(() => venue.call('POST', 'pilots/1/erase'))} ms`);
  if (results.some(({ worstMs }) => worstMs >= TARGET_MS)) {
    console.error(`Missed the target of ${TARGET_MS} ms.`);
    process.exitCode = 1;
  }
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
const venue = await ConsoleProcess.open();
await measure(venue).finally(() => venue.close());
