// Stands between Prisma and SQLite, where every query passes. It waits for a lock without stopping
// the rooms, knows why the database takes no writes, and has a standby answer what the file cannot.
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type {
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  SqlQuery,
  SqlResultSet,
  Transaction,
} from '@prisma/driver-adapter-utils';
import { setTimeout as delay } from 'node:timers/promises';
import { BehaviorSubject, Subject } from 'rxjs';
import { storageFaultOf, unlessStorageFault, type StorageFault } from './faults';
import { isKeptWhole, rollBack, sql, Standby } from './standby';

/** Far longer than `podbay token` or the like holds the lock. */
const LOCK_PATIENCE_MS = 1000;
const LOCK_POLL_MS = 20;
/** A disk that is nearly full takes a small write between two large ones that it refuses. */
const SETTLE_MS = 6000;
const WRITE = /^\s*(INSERT|UPDATE|DELETE)\b/i;

export class GuardedSqlite implements SqlDriverAdapterFactory {
  readonly provider = 'sqlite';
  readonly adapterName = 'guarded-better-sqlite3';
  /** Why writes fail, or null while they do not. */
  readonly fault = new BehaviorSubject<StorageFault | null>(null);
  /** A query has met a corrupt page, which may be one that flying does not need. */
  readonly damageMet = new Subject<void>();
  readonly written = new Subject<void>();
  private isConnected = false;
  private standby: Standby | undefined;
  /** While the rows that flying needs are corrupt, each write gets this: a restore would undo it. */
  private corruption: unknown;
  private failedAtMs = -Infinity;
  private refreshing: Promise<void> | undefined;

  constructor(readonly file: string) {}

  async connect(): Promise<SqlDriverAdapter> {
    // SQLite's own wait for a lock would hold the thread that every room runs on.
    const connection = await new PrismaBetterSqlite3({ url: this.file, timeout: 0 }).connect();
    this.isConnected = true;
    return {
      provider: this.provider,
      adapterName: this.adapterName,
      queryRaw: (query) =>
        WRITE.test(query.sql)
          ? this.write(() => connection.queryRaw(query))
          : this.read(connection, query),
      executeRaw: (query) => this.write(() => connection.executeRaw(query)),
      executeScript: (script) => this.write(() => connection.executeScript(script)),
      startTransaction: () => this.begin(connection),
      dispose: async () => {
        this.isConnected = false;
        await this.standby?.close();
        this.standby = undefined;
        await connection.dispose();
      },
    };
  }

  /** Brings the standby up to date, and so finds out whether the rows in it are corrupt. */
  refreshStandby(): Promise<void> {
    return (this.refreshing ??= this.copyRows().finally(() => (this.refreshing = undefined)));
  }

  /** @throws when the rows that flying needs are corrupt. */
  async assertSound(): Promise<void> {
    await this.refreshStandby();
    if (this.corruption) throw this.corruption;
  }

  /** Finds a lock before a write needs it, and the end of a fault when nothing else writes. */
  async probe(): Promise<void> {
    await this.refreshStandby();
    if (!this.standby || this.corruption) return;
    const knock = async (): Promise<void> => this.standby?.knock(this.fault.value === 'unwritable');
    await this.watched(() => this.patiently(knock)).then(
      () => this.noteWorking(),
      unlessStorageFault,
    );
  }

  private async copyRows(): Promise<void> {
    if (!this.isConnected) return;
    try {
      if (this.standby) await this.standby.refresh();
      else this.standby = await Standby.of(this.file);
      this.corruption = undefined;
      if (this.fault.value === 'corrupt') this.fault.next(null);
    } catch (error) {
      const fault = storageFaultOf(error);
      if (!fault) throw error;
      if (fault !== 'corrupt') return;
      this.corruption = error;
      this.fault.next(fault);
    }
  }

  private async read(connection: SqlDriverAdapter, query: SqlQuery): Promise<SqlResultSet> {
    try {
      return await this.patiently(() => connection.queryRaw(query));
    } catch (error) {
      const fault = this.noteFailure(error);
      if (fault === 'corrupt' && !this.corruption) await this.refreshStandby();
      // While the venue goes on as usual, a few of a table's rows would be taken for all of them.
      const mayStandIn = fault === 'corrupt' ? this.corruption || isKeptWhole(query) : fault;
      const answer = mayStandIn ? await this.standby?.read(query) : undefined;
      if (answer) return answer;
      throw error;
    }
  }

  private async write<T>(work: () => Promise<T>): Promise<T> {
    if (this.corruption) throw this.corruption;
    const result = await this.watched(() => this.patiently(work));
    this.noteWritten();
    return result;
  }

  /** It takes the lock first, so that no statement has to wait with the transaction half done. */
  private async begin(connection: SqlDriverAdapter): Promise<Transaction> {
    if (this.corruption) throw this.corruption;
    const inner = await this.watched(() => this.patiently(() => beginImmediately(connection)));
    return {
      provider: this.provider,
      adapterName: this.adapterName,
      options: inner.options,
      queryRaw: (query) => this.watched(() => inner.queryRaw(query)),
      executeRaw: async (query) => {
        if (query.sql === 'ROLLBACK') return rollBack(inner);
        const count = await this.watched(() => inner.executeRaw(query));
        if (query.sql === 'COMMIT') this.noteWritten();
        return count;
      },
      commit: () => inner.commit(),
      // Prisma sends no ROLLBACK after a COMMIT that failed.
      rollback: () => rollBack(inner).then(() => inner.rollback()),
    };
  }

  /** Once the lock is known to be held, nothing waits for it. */
  private async patiently<T>(work: () => Promise<T>): Promise<T> {
    const untilMs = performance.now() + LOCK_PATIENCE_MS;
    for (;;) {
      try {
        return await work();
      } catch (error) {
        const isInVain = this.fault.value === 'locked' || performance.now() >= untilMs;
        if (storageFaultOf(error) !== 'locked' || isInVain) throw error;
        await delay(LOCK_POLL_MS);
      }
    }
  }

  private async watched<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      this.noteFailure(error);
      throw error;
    }
  }

  private noteFailure(error: unknown): StorageFault | undefined {
    const fault = storageFaultOf(error);
    if (fault === 'unwritable') this.failedAtMs = performance.now();
    if (fault === 'corrupt') this.damageMet.next();
    else if (fault && !this.corruption) this.fault.next(fault);
    return fault;
  }

  private noteWorking(): void {
    const isSettled = performance.now() > this.failedAtMs + SETTLE_MS;
    if (this.fault.value === 'locked' || (this.fault.value === 'unwritable' && isSettled)) {
      this.fault.next(null);
    }
  }

  private noteWritten(): void {
    this.noteWorking();
    this.written.next();
  }
}

/** The driver begins only deferred transactions, so its own is swapped for one that has the lock. */
async function beginImmediately(connection: SqlDriverAdapter): Promise<Transaction> {
  const transaction = await connection.startTransaction();
  try {
    await transaction.executeRaw(sql('COMMIT'));
    await transaction.executeRaw(sql('BEGIN IMMEDIATE'));
    return transaction;
  } catch (error) {
    await transaction.rollback();
    throw error;
  }
}
