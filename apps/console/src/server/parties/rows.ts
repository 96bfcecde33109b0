// Writes new guests and heats in few statements, within the caller's transaction.
import { callsignKey, itemAt, type CrewEntry } from '@podbay/formats';
import type { Prisma } from '../database/generated/client';
import type { Checked } from '../missions/schedule.service';
import { guestRow } from '../pilots/pilot-keys';

export type Writer = Prisma.TransactionClient;
/** A pilot's id, which for a new guest is the one that they have just been given. */
export type IdOf = (pilot: CrewEntry) => number;

export interface NewHeat {
  round: number;
  queueOrder: number;
  checked: Checked;
}

/** Each is made once, so that all of their heats are theirs. */
export async function storeGuests(writer: Writer, callsigns: string[]): Promise<IdOf> {
  const guests = await writer.pilot.createManyAndReturn({
    select: { id: true, callsign: true },
    data: callsigns.map((callsign) => guestRow(callsign)),
  });
  const ids = new Map(guests.map(({ callsign, id }) => [callsign, id]));
  return ({ callsign, pilotId }) => {
    const id = ids.get(callsign) ?? pilotId;
    if (id === null) throw new Error('A heat has a guest who was not stored');
    return id;
  };
}

export async function storeHeats(
  writer: Writer,
  partyId: number,
  heats: NewHeat[],
  idOf: IdOf,
): Promise<void> {
  const added = await writer.mission.createManyAndReturn({
    select: { id: true },
    data: heats.map(({ checked, round, queueOrder }) => ({
      ...checked.fields,
      ...{ partyId, round, queueOrder },
    })),
  });
  // SQLite numbers rows in the order given, but may return them in any.
  const ids = added.map(({ id }) => id).sort((a, b) => a - b);
  const crews = heats.map(({ checked }, index) => ({ id: itemAt(ids, index), crew: checked.crew }));
  await storeCrews(writer, crews, idOf);
}

export async function storeCrews(
  writer: Writer,
  missions: { id: number; crew: CrewEntry[] }[],
  idOf: IdOf,
): Promise<void> {
  await writer.crewMember.createMany({
    data: missions.flatMap(({ id, crew }) =>
      crew.map((pilot) => ({
        missionId: id,
        callsignKey: callsignKey(pilot.callsign),
        pilotId: idOf(pilot),
      })),
    ),
  });
}
