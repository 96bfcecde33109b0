// Finds what the venue has promised that a change of content would break. A mission that is loaded
// is not among it, since that keeps its own edition.
import { Injectable } from '@nestjs/common';
import {
  InputError,
  missionSettingsSchema,
  type ApiError,
  type Catalog,
  type CatalogItem,
} from '@podbay/formats';
import { loadMission } from '@podbay/sim';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Library } from '../core/library';
import { Database } from '../database/database';
import { FINAL_ROUND } from '../leagues/night';
import type { Edition } from './edition';

@Injectable()
export class BookingsService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
  ) {}

  /** It passes over the eggs in `tried`, and adds to them those that it tries. */
  async brokenBy(edition: Edition, tried: Set<string>): Promise<ApiError[]> {
    const missions = await this.database.mission.findMany({
      where: { state: 'scheduled' },
      select: { id: true, egg: true },
    });
    const problems = await this.finalsBrokenBy(edition.catalog);
    for (const mission of missions.filter(({ egg }) => !tried.has(egg))) {
      const fault = faultOf(mission, edition);
      tried.add(mission.egg);
      // One that is broken already must not stand in the way of mending the content.
      if (fault && !faultOf(mission, this.library.current)) {
        problems.push({ message: `Mission ${mission.id} is booked. ${fault.message}` });
      }
      await yieldToMissions();
    }
    return problems;
  }

  /** A league night's final is not a mission until its heats are flown. */
  private async finalsBrokenBy(next: Catalog): Promise<ApiError[]> {
    const nights = await this.database.party.findMany({
      where: {
        league: { isClosed: false, finalists: { gt: 0 } },
        missions: { none: { round: FINAL_ROUND, state: { not: 'aborted' } } },
      },
      select: { name: true, plan: true, members: { select: { vehicle: true } } },
    });
    const goneOf = (kind: 'maps' | 'scenarios' | 'vehicles', names: unknown[]): CatalogItem[] =>
      this.library.catalog[kind].filter(
        ({ name }) => names.includes(name) && !next[kind].some((item) => item.name === name),
      );
    return nights.flatMap(({ name, plan, members }) => {
      const { map, scenario } = missionSettingsSchema.parse(plan);
      const mechs = members.map(({ vehicle }) => vehicle);
      const gone = [
        ...goneOf('maps', [map]),
        ...goneOf('scenarios', [scenario]),
        ...goneOf('vehicles', mechs),
      ];
      return gone.map(({ title }) => ({ message: `The final of ${name} needs ${title}.` }));
    });
  }
}

function faultOf({ id, egg }: { id: number; egg: string }, { files }: Edition): InputError | null {
  try {
    loadMission({ egg, content: files }, `mission-${id}.egg`);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
