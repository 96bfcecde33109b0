// What the operator does with the requests that wait: seat them, or turn them down.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import {
  callsignKey,
  type SignUpConfirmation,
  type SignUpProgress,
  type SignUpChoice,
} from '@podbay/formats';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Prisma, SignUp } from '../database/generated/client';
import { GroupsService } from '../groups/groups.service';
import { WalkInsService } from '../groups/walk-ins.service';
import type { Rider } from '../missions/schedule.service';
import { rosterRow } from '../pilots/pilot-keys';
import { CallsignsService } from './callsigns.service';
import { stateOf } from './waiting-list.service';

const FATES: Record<Exclude<SignUpProgress['state'], 'waiting'>, string> = {
  confirmed: 'has been confirmed already',
  declined: 'has been declined',
  withdrawn: 'has been withdrawn',
  lapsed: 'has lapsed',
};

@Injectable()
export class DecisionsService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly turns: Turns,
    private readonly groups: GroupsService,
    private readonly walkIns: WalkInsService,
    private readonly callsigns: CallsignsService,
  ) {}

  /** All of them or none. Gives their mission's id. */
  confirm({ ids, presetId, missionId }: SignUpConfirmation): Promise<number> {
    return this.turns.take(async () => {
      const rows = await this.stillWaiting(ids);
      for (const row of rows) await this.refuseSeated(row);
      const pilots = rows.map((row) => ({
        ...choiceOf(row),
        vehicle: this.library.offered('vehicles', row.vehicle) ?? undefined,
        pilotId: row.pilotId,
      }));
      const rider: Rider = (writer, id) => noteSeated(writer, rows, id);
      if (!missionId) return this.groups.add({ pilots, presetId }, rider);
      await this.walkIns.add(missionId, pilots, rider);
      return missionId;
    });
  }

  decline(ids: number[]): Promise<SignUpChoice[]> {
    return this.turns.take(async () => {
      const rows = await this.stillWaiting(ids);
      const data = { state: 'declined' } as const;
      await this.database.signUp.updateMany({ where: { id: { in: ids } }, data });
      return rows.map(choiceOf);
    });
  }

  private async stillWaiting(ids: number[]): Promise<SignUp[]> {
    const where = { id: { in: ids } };
    const rows = await this.database.signUp.findMany({ where, orderBy: { id: 'asc' } });
    const unknown = ids.find((id) => !rows.some((row) => row.id === id));
    if (unknown) throw new NotFoundException(`There is no request ${unknown}.`);
    for (const row of rows) {
      const state = stateOf(row);
      if (state === 'waiting') continue;
      throw new ConflictException(
        `The request of ${row.callsign} ${FATES[state]}. Nothing was changed.`,
      );
    }
    return rows;
  }

  /** They were checked in at the desk meanwhile. */
  private async refuseSeated({ callsign, pilotId }: SignUp): Promise<void> {
    const missionId = await this.callsigns.placeOf(callsign, pilotId);
    if (!missionId) return;
    throw new ConflictException(
      `${callsign} is queued in mission ${missionId} already. Decline the request.`,
    );
  }
}

async function noteSeated(
  { crewMember, pilot, signUp }: Prisma.TransactionClient,
  rows: SignUp[],
  missionId: number,
): Promise<void> {
  const crew = await crewMember.findMany({ where: { missionId }, include: { pilot: true } });
  for (const { id, callsign, pilotId } of rows) {
    const key = callsignKey(callsign);
    const seated = crew.find((member) => member.callsignKey === key)?.pilot;
    const data = { state: 'confirmed', missionId, pilotId: seated?.id } as const;
    await signUp.update({ where: { id }, data });
    // A guest who comes back joins the roster, which keeps their callsign for them from then on.
    if (pilotId && seated?.guest && !(await pilot.count({ where: { callsignKey: key } }))) {
      await pilot.update({ where: { id: pilotId }, data: rosterRow({ callsign }) });
    }
  }
}

function choiceOf({ callsign, vehicle, experience }: SignUp): SignUpChoice {
  return { callsign, vehicle, experience };
}
