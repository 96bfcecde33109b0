// Adds up past days for the report in the background, one day a turn.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { interval, type Subscription } from 'rxjs';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { VenueService } from '../venue/venue.service';
import { keepNextDay } from './kept-days';

const LOOK_INTERVAL_MS = 30_000;

@Injectable()
export class Bookkeeper implements OnModuleInit, OnModuleDestroy {
  private looks: Subscription | undefined;

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly venue: VenueService,
  ) {}

  onModuleInit(): void {
    const look = this.turns.chore("add up the report's days", async () => {
      if (this.database.guard.fault.value) return;
      const { timeZone } = await this.venue.settings();
      if (await keepNextDay(this.database, timeZone)) look();
    });
    this.looks = interval(LOOK_INTERVAL_MS).subscribe(look);
  }

  onModuleDestroy(): void {
    this.looks?.unsubscribe();
  }
}
