// Mends damaged rows, since one of them fails every list that it is in. What a row held is set aside
// first, and the operator is told. It looks at each start, and after a failure that nothing explains.
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { InputError, readEgg } from '@podbay/formats';
import { loadMission } from '@podbay/sim';
import { dirname } from 'node:path';
import { asyncScheduler, throttleTime, type Subscription } from 'rxjs';
import writeFileAtomic from 'write-file-atomic';
import { Edition } from '../content/edition';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { Library } from '../core/library';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { RecountService } from '../logbook/recount.service';
import { BLANK_OUTLINE, drawOutline, type Outline } from '../missions/outline';
import { SpoolsService } from '../spools/spools.service';
import { DISPENSABLE_TABLES } from './column-rules';
import { columnsOf, findDamage, listTables, type DamagedRow } from './find-damage';
import { setAsidePath } from './set-aside';

const LOOK_INTERVAL_MS = 30_000;
const MAX_ROWS_NAMED = 5;
/** Ratings and totals are derived from these, or kept in them. */
const COUNTED_TABLES = ['Mission', 'Score', 'LogbookEntry', 'Career', 'StaleMission'];

interface BrokenReference {
  table: string;
  rowId: string;
  name: string;
  onDelete: string;
}

@Injectable()
export class MenderService implements OnModuleDestroy {
  private readonly failures: Subscription;
  private looking: Promise<void> | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly library: Library,
    private readonly alarms: Alarms,
    private readonly changes: Changes,
    private readonly recounts: RecountService,
    private readonly spools: SpoolsService,
  ) {
    this.failures = changes.failures
      .pipe(throttleTime(LOOK_INTERVAL_MS, asyncScheduler, { leading: true, trailing: true }))
      .subscribe(() => void this.mend());
  }

  /** It never throws. */
  mend(): Promise<void> {
    return (this.looking ??= this.mendAll().finally(() => (this.looking = undefined)));
  }

  async onModuleDestroy(): Promise<void> {
    this.failures.unsubscribe();
    await this.looking;
  }

  private async mendAll(): Promise<void> {
    const mended: string[] = [];
    let keptPath = '';
    let needsRecount = false;
    const mendRow = async (row: DamagedRow, isDropped: boolean): Promise<void> => {
      keptPath = await this.setAside(row, isDropped);
      await (isDropped ? this.drop(row) : this.repair(row));
      needsRecount ||= COUNTED_TABLES.includes(row.table);
      const outcome = isDropped ? 'removed' : row.columns.map(({ name }) => name).join(', ');
      mended.push(`${row.table} ${row.rowId} (${outcome})`);
    };

    await this.attempt(async () => {
      for (const { name } of await listTables(this.database)) {
        // One table that cannot be read is no reason to leave the others.
        await this.attempt(async () => {
          for await (const row of findDamage(this.database, name)) {
            await mendRow(row, DISPENSABLE_TABLES.includes(name));
          }
        });
      }
      for (const { table, rowId, name, onDelete } of await this.brokenReferences()) {
        const columns = (await columnsOf(this.database, table)).filter((it) => it.name === name);
        await mendRow({ table, rowId, columns }, onDelete !== 'SET NULL');
      }
    });
    if (needsRecount) await this.attempt(() => this.recounts.start());
    if (mended.length > 0) this.report(mended, dirname(keptPath));
  }

  private async attempt(work: () => Promise<unknown>): Promise<void> {
    await work().catch((err: unknown) => {
      this.options.log.warn({ err }, 'Could not check the database for damaged rows');
    });
  }

  /** As are left by deleting a row in SQLite's own shell, where nothing cascades. */
  private async brokenReferences(): Promise<BrokenReference[]> {
    const broken = await this.database.$queryRaw<BrokenReference[]>`
      SELECT broken."table", CAST(broken.rowid AS TEXT) rowId, key."from" name, key.on_delete onDelete
      FROM pragma_foreign_key_check broken
      JOIN pragma_foreign_key_list(broken."table") key ON key.id = broken.fkid`;
    // During a fault the standby may have answered, and it lacks most of what is referred to.
    return this.database.guard.fault.value ? [] : broken;
  }

  /** Only what is lost, as SQL literals, so that a pilot's details do not outlive their erasure. */
  private async setAside(row: DamagedRow, isDropped: boolean): Promise<string> {
    const { table, rowId } = row;
    const columns = isDropped ? await columnsOf(this.database, table) : row.columns;
    const [held] = await this.database.$queryRawUnsafe<object[]>(
      `SELECT ${columns.map(({ name }) => `quote("${name}") "${name}"`).join()}
       FROM "${table}" WHERE rowid = ${rowId}`,
    );
    const path = setAsidePath(this.options.dataDir, `${table}-${rowId}.json`);
    await writeFileAtomic(path, `${JSON.stringify(held ?? {}, null, 2)}\n`);
    return path;
  }

  private async drop({ table, rowId }: DamagedRow): Promise<void> {
    await this.database.$executeRawUnsafe(`DELETE FROM "${table}" WHERE rowid = ${rowId}`);
  }

  /** A column at a time, since one's fallback may be read from another. */
  private async repair({ table, rowId, columns }: DamagedRow): Promise<void> {
    for (const { name, fallback } of columns) {
      const isOutline = table === 'Mission' && name === 'outline';
      await this.database.$executeRawUnsafe(
        `UPDATE "${table}" SET "${name}" = ${isOutline ? '?' : fallback} WHERE rowid = ${rowId}`,
        ...(isOutline ? [JSON.stringify(await this.redrawOutline(Number(rowId)))] : []),
      );
    }
  }

  private async redrawOutline(id: number): Promise<Outline> {
    const { egg } = await this.database.mission.findUniqueOrThrow({
      where: { id },
      select: { egg: true },
    });
    try {
      const { catalog, files } = await this.editionOf(id);
      const { warnings } = readEgg(egg, `mission-${id}.egg`, catalog);
      return drawOutline(loadMission({ egg, content: files }), warnings);
    } catch (error) {
      if (error instanceof InputError) return BLANK_OUTLINE;
      throw error;
    }
  }

  /** At a start it works before the packs are laid, since their rows may need mending too. */
  private async editionOf(id: number): Promise<Edition> {
    const flown = await this.spools.filesOf(id);
    if (flown) return new Edition(flown.content);
    const [row] = await this.database.$queryRaw<{ key: string | null }[]>`
      SELECT iif(loadedAt IS NULL,
        (SELECT group_concat(textSha256, ' ' ORDER BY id) FROM Pack WHERE isOn),
        CAST(edition AS TEXT)) key
      FROM Mission WHERE id = ${id}`;
    return this.library.edition(row?.key ?? null);
  }

  private report(mended: string[], folder: string): void {
    const more = mended.length - MAX_ROWS_NAMED;
    const named =
      mended.slice(0, MAX_ROWS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
    this.alarms.raise('damaged-rows', {
      level: 'warning',
      message: `Damaged rows in the database were mended: ${named}. Check them. What they held is kept in ${folder}.`,
      dismissible: true,
    });
    this.changes.state.next();
    this.changes.records.next();
  }
}
