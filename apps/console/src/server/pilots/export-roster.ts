// Reads out the whole roster, a batch at a time so that a running mission is not held up.
import { callsignKey, csvLinesOf, type PilotDetails } from '@podbay/formats';
import { setImmediate } from 'node:timers/promises';
import type { Database } from '../database/database';
import { DETAILS, ROSTER_COLUMNS } from './pilot-keys';

const BATCH_ROWS = 1000;

export async function* rosterBatches(database: Database): AsyncGenerator<PilotDetails[]> {
  for (let after = ''; ; await setImmediate()) {
    const pilots = await database.pilot.findMany({
      where: { callsignKey: { gt: after } },
      select: DETAILS,
      orderBy: { callsignKey: 'asc' },
      take: BATCH_ROWS,
    });
    const last = pilots.at(-1);
    if (!last) return;
    yield pilots;
    after = callsignKey(last.callsign);
  }
}

export async function rosterCsv(database: Database): Promise<string> {
  let csv = csvLinesOf([ROSTER_COLUMNS]);
  for await (const pilots of rosterBatches(database)) {
    csv += csvLinesOf(pilots.map((pilot) => ROSTER_COLUMNS.map((column) => pilot[column])));
  }
  return csv;
}
