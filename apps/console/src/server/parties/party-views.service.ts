// Shows parties. Standings are added up from the stored scores, so they follow corrections and voids.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { List, PageQuery, Party, PartySummary } from '@podbay/formats';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { MissionViewsService } from '../missions/mission-views.service';
import { OPEN_STATES } from '../missions/states';
import { standingsOf } from './standings';

const include = {
  members: { select: { pilot: { select: { id: true, callsign: true } } } },
  missions: {
    select: { id: true, state: true, round: true, voidReason: true },
    orderBy: { id: 'asc' },
  },
} as const;
/** League nights have routes of their own. */
const PLAIN = { league: null } as const;
type PartyRow = Prisma.PartyGetPayload<{ include: typeof include }>;

@Injectable()
export class PartyViewsService {
  constructor(
    private readonly database: Database,
    private readonly missions: MissionViewsService,
  ) {}

  async list({ limit, offset }: PageQuery): Promise<List<PartySummary>> {
    const { party } = this.database;
    const rows = await party.findMany({
      where: PLAIN,
      include,
      orderBy: { id: 'desc' },
      take: limit,
      skip: offset,
    });
    return { items: rows.map(summaryOf), total: await party.count({ where: PLAIN }) };
  }

  async read(id: number): Promise<Party> {
    const row = await this.database.party.findUnique({ where: { id, ...PLAIN }, include });
    if (!row) throw new NotFoundException(`There is no party ${id}.`);
    const roundOf = (missionId: number): number =>
      row.missions.find((heat) => heat.id === missionId)?.round ?? 1;

    const missions = await this.missions.find({
      where: { partyId: id },
      orderBy: [{ round: 'asc' }, { id: 'asc' }],
    });
    const scores = await this.database.score.findMany({
      where: { missionId: { in: row.missions.filter(counts).map((heat) => heat.id) } },
      orderBy: { missionId: 'asc' },
    });
    return {
      ...summaryOf(row),
      heats: missions.map((mission) => ({ round: roundOf(mission.id), mission })),
      standings: standingsOf(
        row.members.map(({ pilot }) => ({ pilotId: pilot.id, callsign: pilot.callsign })),
        scores.map((score) => ({ ...score, round: roundOf(score.missionId) })),
        row.flightsEach,
      ),
    };
  }
}

function counts({ state, voidReason }: PartyRow['missions'][number]): boolean {
  return state === 'finished' && voidReason === null;
}

function summaryOf({
  id,
  name,
  createdAt,
  flightsEach,
  members,
  missions,
}: PartyRow): PartySummary {
  return {
    id,
    name,
    createdAt: createdAt.toISOString(),
    flightsEach,
    pilots: members.length,
    heatsFlown: missions.filter(counts).length,
    heatsLeft: missions.filter(({ state }) => OPEN_STATES.includes(state)).length,
  };
}
