// Warns the operator that the data folder's disk is filling, while there is time to do something.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { HealthReport } from '@podbay/formats';
import { statfs } from 'node:fs/promises';
import { exhaustMap, timer, type Subscription } from 'rxjs';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';

export const LOW_BYTES = 2e9;
export const CRITICAL_BYTES = 200e6;
/** A state lasts until this much more is free than began it, so that it does not flicker. */
const MARGIN = 1.1;
const INTERVAL_MS = 5000;
const KEY = 'disk-space';
const REMEDY = 'Delete old tapes or backups, or shorten retention in the library.';

type Disk = NonNullable<HealthReport['disk']>;

@Injectable()
export class DiskWatch implements OnModuleInit, OnModuleDestroy {
  space: Disk | null = null;
  private readings: Subscription | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly alarms: Alarms,
  ) {}

  onModuleInit(): void {
    this.readings = timer(0, INTERVAL_MS)
      .pipe(exhaustMap(() => this.measure()))
      .subscribe();
  }

  onModuleDestroy(): void {
    this.readings?.unsubscribe();
  }

  async measure(): Promise<void> {
    const disk = await statfs(this.options.dataDir).catch(() => null);
    // Some network shares give no size at all.
    if (disk?.blocks) this.take(disk.bavail * disk.bsize, disk.blocks * disk.bsize);
  }

  take(freeBytes: number, totalBytes: number): void {
    const state = stateOf(freeBytes, this.space?.state ?? 'ok');
    this.space = { state, freeBytes, totalBytes };
    if (state === 'ok') return this.alarms.clear(KEY);
    const left = `${(freeBytes / 1e9).toFixed(state === 'low' ? 1 : 2)} GB`;
    this.alarms.raise(
      KEY,
      state === 'low'
        ? { level: 'warning', message: `The disk is filling up: ${left} is left. ${REMEDY}` }
        : { level: 'alarm', message: `The disk is all but full: ${left} is left. ${REMEDY}` },
    );
  }
}

function stateOf(freeBytes: number, before: Disk['state']): Disk['state'] {
  if (freeBytes < CRITICAL_BYTES * (before === 'critical' ? MARGIN : 1)) return 'critical';
  return freeBytes < LOW_BYTES * (before === 'ok' ? 1 : MARGIN) ? 'low' : 'ok';
}
