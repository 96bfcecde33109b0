// Writes a night's rows, within one transaction and in few statements.
import { callsignKey, itemAt } from '@podbay/formats';
import type { Prisma } from '../database/generated/client';
import type { Checked } from '../missions/schedule.service';
import { guestRow } from '../pilots/pilot-keys';
import type { Entrant, Night } from './night';
import type { Fixture } from './plan';

type Writer = Prisma.TransactionClient;
/** The ids that new guests were given, by callsign. */
type GuestIds = Map<string, number>;

export interface Booked extends Fixture {
  checked: Checked;
}

/** Gives its id. */
export async function storeRules(writer: Writer, night: Night): Promise<number> {
  const { id, name, flightsEach, setting, points, finalists, autoFinal, bayIds, isClosed } = night;
  const rules = { points, finalists, autoFinal, bayIds, isClosed };
  const party = await writer.party.upsert({
    where: { id },
    create: { name, flightsEach, plan: setting, league: { create: rules } },
    update: { flightsEach, league: { update: rules } },
  });
  return party.id;
}

export async function storeEntries(
  writer: Writer,
  partyId: number,
  entries: Entrant[],
): Promise<GuestIds> {
  const guests = await writer.pilot.createManyAndReturn({
    data: entries.filter(({ pilotId }) => pilotId < 0).map(({ callsign }) => guestRow(callsign)),
  });
  const guestIds = new Map(guests.map(({ callsign, id }) => [callsign, id]));
  const data = entries.map(({ pilotId, callsign, vehicle, experience, isOut, lot }) => ({
    partyId,
    pilotId: guestIds.get(callsign) ?? pilotId,
    vehicle,
    experience,
    isOut,
    lot,
  }));
  const pilotId = { in: data.map((member) => member.pilotId) };
  await writer.partyMember.deleteMany({ where: { partyId, pilotId } });
  await writer.partyMember.createMany({ data });
  return guestIds;
}

/** `orders` are the places in the queue of those that replace no mission. */
export async function storeMissions(
  writer: Writer,
  partyId: number,
  booked: Booked[],
  orders: number[],
  guestIds: GuestIds,
): Promise<void> {
  for (const { replaces, round, checked } of booked) {
    if (!replaces) continue;
    // It keeps whatever time the timeline has given it.
    const { egg, outline, title, bayId } = checked.fields;
    const data = { egg, outline, title, bayId, round };
    await writer.mission.updateMany({ where: { id: replaces.id }, data });
  }
  const replaced = booked.flatMap(({ replaces }) => replaces?.id ?? []);
  await writer.crewMember.deleteMany({ where: { missionId: { in: replaced } } });

  const added = await writer.mission.createManyAndReturn({
    select: { id: true, round: true },
    data: booked
      .filter(({ replaces }) => !replaces)
      .map(({ round, checked }, index) => ({
        ...checked.fields,
        partyId,
        round,
        queueOrder: itemAt(orders, index),
      })),
  });
  await writer.crewMember.createMany({
    data: booked.flatMap(({ replaces, round, crew }) => {
      const { id } =
        replaces ??
        itemAt(
          added.filter((mission) => mission.round === round),
          0,
        );
      return crew.map(({ callsign, pilotId }) => ({
        missionId: id,
        callsignKey: callsignKey(callsign),
        pilotId: guestIds.get(callsign) ?? pilotId,
      }));
    }),
  });
}
