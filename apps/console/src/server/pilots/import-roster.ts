// Brings a roster file into the database, for the route and for `podbay roster import` alike. It
// goes a batch at a time, so that neither the database nor a running mission is held up for long.
import {
  Blocklist,
  callsignKey,
  pilotDetailsSchema,
  type Catalog,
  type ImportReport,
  type PilotDetails,
  type PilotInput,
  type RosterEntry,
  type RosterFile,
} from '@podbay/formats';
import { setImmediate } from 'node:timers/promises';
import type { Database } from '../database/database';
import { readBlockedLines } from './blocked-lines';
import { DETAILS, ROSTER_COLUMNS, rosterRow, type RosterRow } from './pilot-keys';

const BATCH_ROWS = 250;
const PREVIEW_ROWS = 50;

export interface ImportOptions {
  vehicles: Catalog['vehicles'];
  dryRun: boolean;
  /** Runs each batch, which ends at the line given. */
  runBatch: (job: () => Promise<void>, line: number) => Promise<void>;
}

export async function importRoster(
  database: Database,
  { entries, ignoredColumns }: RosterFile,
  { vehicles, dryRun, runBatch }: ImportOptions,
): Promise<ImportReport> {
  const blocklist = new Blocklist(await readBlockedLines(database));
  const counts = { added: 0, updated: 0, unchanged: 0 };
  const report: ImportReport = { dryRun, ...counts, skipped: [], ignoredColumns, preview: [] };

  const take = async (batch: RosterEntry[]): Promise<void> => {
    const known = await knownAmong(database, batch);
    const rows: RosterRow[] = [];
    for (const { line, ...entry } of batch) {
      const before = 'pilot' in entry ? known.get(callsignKey(entry.pilot.callsign)) : undefined;
      const row =
        'pilot' in entry ? rowFor(entry.pilot, before, vehicles, blocklist) : entry.reason;
      if (typeof row === 'string') {
        report.skipped.push({ line, reason: row });
      } else if (before && ROSTER_COLUMNS.every((column) => before[column] === row[column])) {
        report.unchanged++;
      } else {
        const change = before ? 'updated' : 'added';
        report[change]++;
        rows.push(row);
        if (report.preview.length < PREVIEW_ROWS) {
          report.preview.push({ line, change, ...pilotDetailsSchema.parse(row) });
        }
      }
    }
    if (!dryRun && rows.length > 0) await store(database, rows);
  };

  for (const batch of batchesOf(entries)) {
    await runBatch(() => take(batch), batch.at(-1)?.line ?? 0);
    await setImmediate();
  }
  return report;
}

/** The pilot's row afterwards, or why they cannot have it. An empty cell leaves what is there. */
function rowFor(
  pilot: PilotInput,
  before: PilotDetails | undefined,
  vehicles: Catalog['vehicles'],
  blocklist: Blocklist,
): RosterRow | string {
  const blocked = before ? undefined : blocklist.fault(pilot.callsign);
  if (blocked) return `the callsign ${blocked}`;

  const vehicle = vehicles.find(({ name, title }) =>
    [name, title.toLowerCase()].includes(pilot.vehicle ?? ''),
  );
  if (pilot.vehicle && !vehicle && pilot.vehicle !== before?.vehicle) {
    const names = vehicles.map(({ name }) => name).join(', ');
    return `vehicle ${JSON.stringify(pilot.vehicle)}: expected one of: ${names}`;
  }
  return rosterRow({
    callsign: before?.callsign ?? pilot.callsign,
    name: pilot.name ?? before?.name,
    email: pilot.email ?? before?.email,
    experience: pilot.experience ?? before?.experience,
    vehicle: vehicle?.name ?? before?.vehicle,
  });
}

async function knownAmong(
  database: Database,
  batch: RosterEntry[],
): Promise<Map<string | null, PilotDetails>> {
  const keys = batch.flatMap((entry) =>
    'pilot' in entry ? callsignKey(entry.pilot.callsign) : [],
  );
  const rows = await database.pilot.findMany({
    where: { callsignKey: { in: keys } },
    select: { ...DETAILS, callsignKey: true },
  });
  return new Map(rows.map((row) => [row.callsignKey, row]));
}

/** Prisma would take a statement for each row. SQLite needs the `WHERE` to parse what follows it. */
async function store(database: Database, rows: RosterRow[]): Promise<void> {
  await database.$executeRaw`
    INSERT INTO Pilot
      (callsign, callsignKey, sortKey, searchKey, name, email, experience, vehicle, createdAt)
    SELECT
      value ->> 'callsign', value ->> 'callsignKey', value ->> 'sortKey', value ->> 'searchKey',
      value ->> 'name', value ->> 'email', value ->> 'experience', value ->> 'vehicle', ${new Date()}
    FROM json_each(${JSON.stringify(rows)}) WHERE true
    ON CONFLICT (callsignKey) DO UPDATE SET
      searchKey = excluded.searchKey, name = excluded.name, email = excluded.email,
      experience = excluded.experience, vehicle = excluded.vehicle`;
}

function* batchesOf(entries: Iterable<RosterEntry>): Generator<RosterEntry[]> {
  let batch: RosterEntry[] = [];
  for (const entry of entries) {
    if (batch.push(entry) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
