// Today's leaders and league tables, without any result that a delayed picture may have yet to reach.
import { Injectable } from '@nestjs/common';
import type { Board } from '@podbay/formats';
import { airedUntil } from '../highlights/embargo';
import { LeagueBoards } from '../leagues/league-boards.service';
import { Leaderboard } from '../logbook/leaderboard.service';
import { sharedFor } from './readings';

const LEADERS = 10;
const SHARED_MS = 3000;

type Standings = Pick<Board, 'leaders' | 'leagues'>;

@Injectable()
export class StandingsService {
  readonly read = sharedFor(SHARED_MS, () => this.readAired());

  constructor(
    private readonly leaderboard: Leaderboard,
    private readonly leagues: LeagueBoards,
  ) {}

  private async readAired(): Promise<Standings> {
    const until = airedUntil();
    const today = await this.leaderboard.read({
      period: 'today',
      limit: LEADERS,
      offset: 0,
      until,
    });
    return {
      leaders: today.items.map(({ callsign, wins, points }) => ({ callsign, wins, points })),
      leagues: await this.leagues.current(until),
    };
  }
}
