// Today's league nights as the public sees them: callsigns and points.
import { Injectable } from '@nestjs/common';
import type { LeagueTable } from '@podbay/formats';
import { BerthsService } from '../groups/berths.service';
import { counts, isOpen, stageOf } from './night';
import { Nights } from './nights.service';
import { finalBay } from './pods';
import { standingsOf } from './standings';

const MAX_NIGHTS_ON_BOARD = 4;

@Injectable()
export class LeagueBoards {
  constructor(
    private readonly nights: Nights,
    private readonly berths: BerthsService,
  ) {}

  /** The nights that are on or ended today, without the heats that ended after `until`. */
  async current(until: Date): Promise<LeagueTable[]> {
    const tables: LeagueTable[] = [];
    for (const id of (await this.nights.current()).slice(0, MAX_NIGHTS_ON_BOARD)) {
      const night = await this.nights.read(id, until);
      const bays = await this.berths.bays();
      tables.push({
        id,
        name: night.name,
        stage: stageOf(night),
        heatsFlown: night.heats.filter(counts).length,
        heatsLeft: night.heats.filter(isOpen).length,
        standings: standingsOf(night, finalBay(night, bays)?.pods.length)
          .filter(({ isOut, rank }) => !isOut || rank !== null)
          .map(({ rank, callsign, points, flights, seed }) => ({
            ...{ rank, callsign, points },
            flown: flights.length,
            isFinalist: seed !== null,
          })),
      });
    }
    return tables;
  }
}
