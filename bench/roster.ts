// Imports 100,000 pilots into the built console, and times searches for them over HTTP.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { ConsoleProcess, podbay } from '../e2e/support/console-process';
import { detailsOf, SEARCHES } from './scale/names';
import { medianOf, timeMs } from './scale/timing';

const PILOTS = 100_000;
const REQUESTS_EACH = 30;
const TARGET_MS = 100;

function rosterCsv(): string {
  const rows = Array.from({ length: PILOTS }, (_, index) => {
    const { callsign, name, email } = detailsOf(index);
    return `${callsign},${name},${email},standard,warden`;
  });
  return ['callsign,name,email,experience,vehicle', ...rows].join('\n');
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
      const { total } = await venue.call<{ total: number }>('GET', path);
      results.push({
        route,
        search,
        total,
        medianMs: Math.round(medianOf(times)),
        worstMs: Math.round(Math.max(...times)),
      });
    }
  }
  console.table(results);
  const eraseMs = await timeMs(() => venue.call('POST', 'pilots/1/erase'));
  console.log(`Erasing a pilot: ${Math.round(eraseMs)} ms`);
  if (results.some(({ worstMs }) => worstMs >= TARGET_MS)) {
    console.error(`Missed the target of ${TARGET_MS} ms.`);
    process.exitCode = 1;
  }
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
const venue = await ConsoleProcess.open();
await measure(venue).finally(() => venue.close());
