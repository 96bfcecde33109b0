// Notices that the console's machine has slept, or that its wall clock has been set.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { interval, map, pairwise, startWith, type Subscription } from 'rxjs';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { SLEEP_MS, uptimeMs } from '../core/steady-time';
import { Turns } from '../core/turns';
import { LoadedMissions } from '../missions/loaded-missions';
import { ScreensService } from '../stations/screens.service';
import { InFlightService } from './in-flight.service';

const LOOK_INTERVAL_MS = 250;
/** Less is a time server's correction, which nobody would notice. */
const JUMP_MS = 30_000;

@Injectable()
export class TimekeeperService implements OnModuleInit, OnModuleDestroy {
  private looks: Subscription | undefined;
  private readonly holdMissions: () => void;

  constructor(
    private readonly alarms: Alarms,
    private readonly changes: Changes,
    private readonly screens: ScreensService,
    private readonly loaded: LoadedMissions,
    inFlight: InFlightService,
    turns: Turns,
  ) {
    this.holdMissions = turns.chore('hold the missions after a sleep', async () => {
      for (const mission of loaded.all()) await inFlight.awaitPods(mission);
    });
  }

  onModuleInit(): void {
    const readings = interval(LOOK_INTERVAL_MS).pipe(
      startWith(null),
      map(() => ({ wallMs: Date.now(), upMs: uptimeMs() })),
    );
    this.looks = readings.pipe(pairwise()).subscribe(([before, now]) => {
      const passedMs = now.upMs - before.upMs;
      const jumpMs = now.wallMs - before.wallMs - passedMs;
      if (passedMs > SLEEP_MS) this.onWake(passedMs);
      if (Math.abs(jumpMs) > JUMP_MS) this.onJump(jumpMs);
    });
  }

  onModuleDestroy(): void {
    this.looks?.unsubscribe();
  }

  private onWake(sleptMs: number): void {
    // The stations gave these connections up long ago, and would count as ready on them.
    for (const { link } of this.screens.all()) link.hangUp();
    this.holdMissions();
    if (this.loaded.all().length === 0) return;
    this.warn(
      'sleep',
      `The console slept or stood still for ${spanOf(sleptMs)}. Any mission in flight was held for its pods. Turn off sleep in this machine’s power settings.`,
    );
  }

  private onJump(jumpMs: number): void {
    this.warn(
      'clock',
      `The console’s clock was put ${jumpMs > 0 ? 'forward' : 'back'} by ${spanOf(Math.abs(jumpMs))}. Missions are not affected, but bookings follow the new time, so check that it is right.`,
    );
    this.changes.state.next();
  }

  private warn(key: string, message: string): void {
    this.alarms.raise(key, { level: 'warning', message, dismissible: true });
  }
}

function spanOf(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.round(seconds / 60);
  const hours = Math.round(minutes / 60);
  if (seconds < 120) return `${seconds} seconds`;
  if (minutes < 120) return `${minutes} minutes`;
  return hours < 48 ? `${hours} hours` : `${Math.round(hours / 24)} days`;
}
