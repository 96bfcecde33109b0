// Logs stations as they come and go, and the faults that they report.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { auditTime, merge, Subject, type Subscription } from 'rxjs';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { ScreensService, type Screen } from '../stations/screens.service';

export const STATION_EVENTS = ['connected', 'disconnected', 'faulted'] as const;
export type StationEvent = (typeof STATION_EVENTS)[number];

/** Every station reports each second, and each look is at them all. A fault is a change of state. */
const LOOK_INTERVAL_MS = 250;

interface Known {
  /** Undefined if the database could not say. */
  id: Promise<number | undefined>;
  fault: string | null;
}

@Injectable()
export class StationWatch implements OnModuleInit, OnModuleDestroy {
  readonly events = new Subject<StationEvent>();
  /** A screen that is not paired never gets here, so no stranger can fill the log. */
  private readonly known = new WeakMap<Screen, Known>();
  private subscription: Subscription | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly screens: ScreensService,
  ) {}

  onModuleInit(): void {
    const { state, readings } = this.changes;
    const looks = readings.pipe(auditTime(LOOK_INTERVAL_MS));
    this.subscription = merge(state, looks).subscribe(() => {
      for (const screen of this.screens.all()) this.look(screen);
    });
    this.subscription.add(this.screens.lost.subscribe((gone) => this.tell(gone, 'disconnected')));
  }

  onModuleDestroy(): void {
    this.subscription?.unsubscribe();
  }

  private look(screen: Screen): void {
    if (!screen.link.orders) return;
    const known = this.known.get(screen) ?? this.meet(screen);
    const fault = screen.link.report?.fault ?? null;
    if (fault === known.fault) return;
    known.fault = fault;
    if (fault !== null) this.tell(screen, 'faulted');
  }

  private meet(screen: Screen): Known {
    const id = this.database.station
      .findUnique({ where: { secretHash: screen.secretHash }, select: { id: true } })
      .then((station) => station?.id)
      .catch(() => undefined);
    const known = { id, fault: null };
    this.known.set(screen, known);
    this.tell(screen, 'connected');
    return known;
  }

  private tell(screen: Screen, event: StationEvent): void {
    const known = this.known.get(screen);
    if (!known) return;
    const { station, assignment } = screen.link.orders ?? {};
    const fields = {
      address: station?.address,
      role: station?.role,
      missionId: assignment?.missionId,
      fault: known.fault ?? undefined,
    };
    this.events.next(event);
    void known.id.then((stationId) =>
      this.options.log[event === 'faulted' ? 'warn' : 'info'](
        { event: `station.${event}`, stationId, ...fields },
        `${station?.name ?? 'A station'} ${event}`,
      ),
    );
  }
}
