// Imports and exports the roster while the console runs.
import { Injectable } from '@nestjs/common';
import { BYTE_ORDER_MARK, readRoster, type ImportQuery, type ImportReport } from '@podbay/formats';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { rosterCsv } from './export-roster';
import { importRoster } from './import-roster';

@Injectable()
export class RosterFilesService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly library: Library,
  ) {}

  import(bytes: Uint8Array, { file, dryRun }: ImportQuery): Promise<ImportReport> {
    return importRoster(this.database, readRoster(bytes, file), {
      vehicles: this.library.catalog.vehicles,
      dryRun,
      runBatch: (job) => this.turns.take(job),
    });
  }

  async export(): Promise<Uint8Array> {
    return Buffer.from(BYTE_ORDER_MARK + (await rosterCsv(this.database)));
  }
}
