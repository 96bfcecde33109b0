// Keeps the logbook in step with the results, by counting the missions that are marked as stale. It
// shares its thread with the rooms, so it works in short slices.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { SpoolsService } from '../spools/spools.service';
import { isStorageFault } from '../storage/faults';
import { countMission } from './count-mission';
import { oldestStale } from './stale';

/** A caller waits while this many missions are counted. The rest are left to the background. */
export const MAX_COUNTED_AT_ONCE = 30;
/** Under half a tick. */
const SLICE_MS = 6;
const RETRY_DELAY_MS = 5000;

@Injectable()
export class Logbook implements OnModuleInit, OnModuleDestroy {
  private readonly goOn: () => void;
  /** The callers' own queue. It is not `Turns`, since a caller may hold one of those. */
  private settling = Promise.resolve();
  /** There is more to count than a caller should wait for. */
  private isBehind = false;
  private isClosed = false;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly spools: SpoolsService,
    turns: Turns,
  ) {
    this.goOn = turns.chore('count the ratings', () => this.attempt(() => this.workOff()));
  }

  onModuleInit(): void {
    this.spools.followUps.push((missionId) => this.settled(missionId));
    this.goOn();
  }

  onModuleDestroy(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.retry);
    return this.settling;
  }

  /**
   * After a small change, the whole logbook is right by the time this resolves. After a large one,
   * the mission that is named is counted ahead of its turn, from its pilots' entries as they stand,
   * and the rest follow. It never throws: on a fault, the marks stay for the next try.
   */
  settled(missionId?: number): Promise<void> {
    return (this.settling = this.settling.then(async () => {
      if (!this.isBehind) await this.attempt(() => this.catchUp());
      if (this.isBehind && missionId) await this.attempt(() => this.countEarly(missionId));
    }));
  }

  private async catchUp(): Promise<void> {
    for (let spare = MAX_COUNTED_AT_ONCE; await this.hasWork(); await nextTurn()) {
      if (spare === 0) {
        this.isBehind = true;
        return this.goOn();
      }
      spare -= await this.countSlice(spare);
    }
  }

  private async countEarly(missionId: number): Promise<void> {
    if (!(await this.database.staleMission.count({ where: { missionId } }))) return;
    await this.database.$transaction((writer) => countMission(writer, missionId));
    this.goOn();
  }

  private async workOff(): Promise<void> {
    if (await this.hasWork()) {
      await this.countSlice(Infinity);
      return this.goOn();
    }
    if (!this.isBehind) return;
    this.isBehind = false;
    this.changes.records.next();
  }

  private async hasWork(): Promise<boolean> {
    return !this.isClosed && (await oldestStale(this.database)) !== undefined;
  }

  /** Gives how many missions it counted. */
  private countSlice(most: number): Promise<number> {
    return this.database.$transaction(async (writer) => {
      const untilMs = performance.now() + SLICE_MS;
      let count = 0;
      do {
        const missionId = await oldestStale(writer);
        if (missionId === undefined) break;
        await countMission(writer, missionId);
      } while (++count < most && performance.now() < untilMs);
      return count;
    });
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    if (this.isClosed) return;
    try {
      await work();
    } catch (err) {
      this.isBehind = true;
      // A fault of storage has raised its own alarm.
      const level = isStorageFault(err) ? 'debug' : 'error';
      this.options.log[level]({ err }, 'Could not count the ratings, and will try again');
      if (level === 'error') this.changes.failures.next();
      clearTimeout(this.retry);
      this.retry = setTimeout(this.goOn, RETRY_DELAY_MS).unref();
    }
  }
}
