// Warns the operator that the data folder's disk is filling, while there is time to do something.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { HealthReport } from '@podbay/formats';
import { exhaustMap, filter, interval, merge, timer, type Subscription } from 'rxjs';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { layReserve, spaceOf, spendReserveIfFull, type Space } from '../storage/reserve';

const LOW_BYTES = 2e9;
const CRITICAL_BYTES = 200e6;
/** A state lasts until this much more is free than began it, so that it does not flicker. */
const MARGIN = 1.1;
const MEASURE_INTERVAL_MS = 5000;
/** A start has enough to write without it. */
const RESERVE_INTERVAL_MS = 5 * 60_000;
const KEY = 'disk-space';
const REMEDY = 'Delete old tapes or backups, or shorten retention in the library.';

type Disk = NonNullable<HealthReport['disk']>;

@Injectable()
export class DiskWatch implements OnModuleInit, OnModuleDestroy {
  space: Disk | null = null;
  private watches: Subscription[] = [];

  constructor(
    private readonly options: ConsoleOptions,
    private readonly alarms: Alarms,
  ) {}

  onModuleInit(): void {
    const { dataDir, log } = this.options;
    const logged = (work: Promise<void>): Promise<void> =>
      work.catch((err: unknown) => log.warn({ err }, "Could not look after the disk's reserve"));
    this.watches = [
      // Another's alarm may be for a write that the reserve would let through.
      merge(timer(0, MEASURE_INTERVAL_MS), this.alarms.changed)
        .pipe(exhaustMap(() => logged(spaceOf(dataDir).then((space) => this.take(space)))))
        .subscribe(),
      interval(RESERVE_INTERVAL_MS)
        .pipe(
          filter(() => this.space?.state === 'ok'),
          exhaustMap(() => logged(layReserve(dataDir))),
        )
        .subscribe(),
    ];
  }

  onModuleDestroy(): void {
    for (const watch of this.watches) watch.unsubscribe();
  }

  async take(space: Space | null): Promise<void> {
    if (!space) return;
    this.space = { ...space, state: stateOf(space.freeBytes, this.space?.state ?? 'ok') };
    this.announce(this.space);
    await spendReserveIfFull(this.options.dataDir, space);
  }

  private announce({ state, freeBytes }: Disk): void {
    if (state === 'ok') return this.alarms.clear(KEY);
    // Roughly, so that the words do not change with every write.
    const [level, news] =
      state === 'low'
        ? (['warning', `filling up: ${(freeBytes / 1e9).toFixed(1)} GB`] as const)
        : (['alarm', `all but full: ${Math.floor(freeBytes / 1e7) * 10} MB`] as const);
    this.alarms.raise(KEY, { level, message: `The disk is ${news} is left. ${REMEDY}` });
  }
}

function stateOf(freeBytes: number, before: Disk['state']): Disk['state'] {
  if (freeBytes < CRITICAL_BYTES * (before === 'critical' ? MARGIN : 1)) return 'critical';
  return freeBytes < LOW_BYTES * (before === 'ok' ? 1 : MARGIN) ? 'low' : 'ok';
}
