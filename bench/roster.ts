// Imports 100,000 pilots into the built console, and times searches for them over HTTP.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConsoleProcess, podbay } from '../e2e/support/console-process';
import { printMachine } from './machine';
import { detailsOf, SEARCHES } from './scale/names';
import { medianOf, timeMs } from './scale/timing';
import { Table } from './table';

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
  const table = new Table('Searching the roster', [
    { title: 'Route' },
    { title: 'Search' },
    { title: 'Found' },
    { title: 'Median (ms)' },
    { title: 'Worst', under: TARGET_MS },
  ]);
  for (const route of ['pilots/suggestions', 'pilots']) {
    for (const [search, text] of Object.entries(SEARCHES)) {
      const path = `${route}?search=${encodeURIComponent(text)}`;
      const times: number[] = [];
      while (times.length < REQUESTS_EACH) times.push(await timeMs(() => venue.call('GET', path)));
      const { total } = await venue.call<{ total: number }>('GET', path);
      table.add(route, search, total, medianOf(times), Math.max(...times));
    }
  }
  table.print();
  const eraseMs = await timeMs(() => venue.call('POST', 'pilots/1/erase'));
  console.log(`\nErasing a pilot: ${Math.round(eraseMs)} ms`);
}

printMachine();
const venue = await ConsoleProcess.open();
await measure(venue).finally(() => venue.close());
