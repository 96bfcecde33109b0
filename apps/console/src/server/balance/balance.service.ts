// Looks up how strong each pilot is, and splits them into teams. It stores nothing.
import { BadRequestException, Injectable, NotFoundException } from '@nestjs/common';
import {
  DEFAULT_VEHICLE,
  FIRST_RATING,
  itemAt,
  teamFiguresOf,
  type Balance,
  type BalanceInput,
  type Level,
} from '@podbay/formats';
import { Library } from '../core/library';
import { Database } from '../database/database';
import { split, type Strength } from './split';

/** No mission rates a bot, so these are estimates. */
const BOT_RATINGS: Record<Level, number> = {
  novice: FIRST_RATING - 200,
  standard: FIRST_RATING + 100,
  veteran: FIRST_RATING + 500,
  expert: FIRST_RATING + 900,
};

@Injectable()
export class BalanceService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
  ) {}

  async balance(input: BalanceInput): Promise<Balance> {
    const strengths = await this.strengthsOf(input.pilots);
    const pilots = split(strengths, input.teams.length).map((team, pilot) => ({
      team: itemAt(input.teams, team),
      ...itemAt(strengths, pilot),
    }));
    return { pilots, teams: input.teams.map((name) => teamFiguresOf(name, pilots)) };
  }

  private async strengthsOf(pilots: BalanceInput['pilots']): Promise<Strength[]> {
    const known = await this.database.pilot.findMany({
      where: { id: { in: pilots.flatMap(({ pilotId }) => pilotId ?? []) } },
      select: { id: true, vehicle: true, career: { select: { rating: true } } },
    });
    const { vehicles } = this.library.catalog;
    return pilots.map(({ pilotId, bot, vehicle }) => {
      const pilot = known.find(({ id }) => id === pilotId);
      if (pilotId && !pilot) {
        throw new NotFoundException(`There is no pilot ${pilotId}. Choose them again.`);
      }
      const usual = vehicles.find(({ name }) => name === pilot?.vehicle)?.name ?? DEFAULT_VEHICLE;
      const mech = vehicles.find(({ name }) => name === (vehicle ?? usual));
      if (!mech) {
        const names = vehicles.map(({ name }) => name).join(', ');
        throw new BadRequestException(`vehicle: expected one of: ${names}`);
      }
      const rating = bot ? BOT_RATINGS[bot] : (pilot?.career?.rating ?? FIRST_RATING);
      return { rating, tons: mech.tons };
    });
  }
}
