// Shows league nights. Everything is worked out from the stored scores, so it follows corrections.
import { Injectable } from '@nestjs/common';
import type { League, LeagueSummary, List, PageQuery } from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Database } from '../database/database';
import { BerthsService } from '../groups/berths.service';
import { MissionViewsService } from '../missions/mission-views.service';
import { counts, isOpen, present, stageOf, type Night } from './night';
import { Nights } from './nights.service';
import { finalBay } from './pods';
import { snagOf } from './snags';
import { championOf, standingsOf } from './standings';

/** Each night of a list is added up from its scores. */
const MAX_NIGHTS_LISTED = 20;

@Injectable()
export class LeagueViewsService {
  constructor(
    private readonly database: Database,
    private readonly berths: BerthsService,
    private readonly missions: MissionViewsService,
    private readonly nights: Nights,
  ) {}

  async list({ limit, offset }: PageQuery): Promise<List<LeagueSummary>> {
    const { league } = this.database;
    const rows = await league.findMany({
      select: { partyId: true },
      orderBy: { partyId: 'desc' },
      take: Math.min(limit, MAX_NIGHTS_LISTED),
      skip: offset,
    });
    const items: LeagueSummary[] = [];
    for (const { partyId } of rows) {
      items.push(summaryOf(await this.nights.read(partyId)));
      await yieldToMissions();
    }
    return { items, total: await league.count() };
  }

  async read(id: number): Promise<League> {
    const night = await this.nights.read(id);
    const { points, finalists, autoFinal, isClosed } = night;
    const bays = await this.berths.bays();
    const views = await this.missions.find({ where: { partyId: id } });
    return {
      ...summaryOf(night),
      ...{ points, finalists, autoFinal, isClosed },
      heats: night.heats.flatMap((heat) => views.find((view) => view.id === heat.id) ?? []),
      final: views.find((view) => view.id === night.final?.id) ?? null,
      standings: standingsOf(night, finalBay(night, bays)?.pods.length),
      snag: snagOf(night, bays),
    };
  }
}

function summaryOf(night: Night): LeagueSummary {
  const { id, name, createdAt, flightsEach, heats } = night;
  return {
    id,
    name,
    createdAt: createdAt.toISOString(),
    flightsEach,
    pilots: present(night).length,
    heatsFlown: heats.filter(counts).length,
    heatsLeft: heats.filter(isOpen).length,
    stage: stageOf(night),
    champion: championOf(night),
  };
}
