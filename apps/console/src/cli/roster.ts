// `podbay roster import` and `podbay roster export`.
import {
  Content,
  describeAt,
  MAX_ROSTER_BYTES,
  readCatalog,
  readRoster,
  type ImportReport,
  type PilotDetails,
} from '@podbay/formats';
import { resolve } from 'node:path';
import { openDatabase, type Database } from '../server/database/database';
import { rosterBatches, rosterCsv } from '../server/pilots/export-roster';
import { importRoster } from '../server/pilots/import-roster';
import { readBytes } from './files';
import { print, printJson, showProgress } from './output';
import { contentFor } from './venue-content';

interface Options {
  data: string;
  json?: boolean;
  dryRun?: boolean;
}

export async function importFile(
  file: string,
  { data, json, dryRun = false }: Options,
): Promise<void> {
  const roster = readRoster(readBytes(file, MAX_ROSTER_BYTES), file);
  const { vehicles } = readCatalog(new Content(await contentFor({ data })));
  const runBatch = (job: () => Promise<void>, line: number): Promise<void> => {
    showProgress(`Line ${line}`);
    return job();
  };
  const report = await withDatabase(data, (database) =>
    importRoster(database, roster, { vehicles, dryRun, runBatch }),
  ).finally(() => showProgress(''));

  const { added, updated, skipped } = report;
  if (json) printJson({ added, updated, skipped });
  else print(describeImport(report, file).join('\n'));
}

export function exportAll({ data, json }: Options): Promise<void> {
  return withDatabase(data, async (database) => {
    if (json) {
      const pilots: PilotDetails[] = [];
      for await (const batch of rosterBatches(database)) pilots.push(...batch);
      printJson(pilots);
    } else {
      process.stdout.write(await rosterCsv(database));
    }
  });
}

function describeImport(report: ImportReport, file: string): string[] {
  const { dryRun, added, updated, unchanged, skipped, ignoredColumns } = report;
  return [
    ...skipped.map(({ line, reason }) => describeAt({ file, line }, `skipped: ${reason}`)),
    ...(ignoredColumns.length > 0 ? [`Columns not read: ${ignoredColumns.join(', ')}`] : []),
    `${added} added, ${updated} updated, ${unchanged} unchanged, ${skipped.length} skipped.`,
    ...(dryRun ? ['That was a dry run: the roster is as it was.'] : []),
  ];
}

async function withDatabase<T>(
  dataDir: string,
  job: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(resolve(dataDir));
  return job(database).finally(() => database.$disconnect());
}
