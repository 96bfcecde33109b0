// Writes a night's rows, within one transaction and in few statements.
import { itemAt } from '@podbay/formats';
import type { Checked } from '../missions/schedule.service';
import { storeCrews, storeGuests, storeHeats, type IdOf, type Writer } from '../parties/rows';
import type { Entrant, Night } from './night';
import type { Fixture } from './plan';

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
): Promise<IdOf> {
  const guests = entries.filter(({ pilotId }) => pilotId < 0).map(({ callsign }) => callsign);
  const idOf = await storeGuests(writer, guests);
  const data = entries.map(({ pilotId, callsign, vehicle, experience, isOut, lot }) => ({
    partyId,
    pilotId: idOf({ callsign, pilotId }),
    vehicle,
    experience,
    isOut,
    lot,
  }));
  const pilotId = { in: data.map((member) => member.pilotId) };
  await writer.partyMember.deleteMany({ where: { partyId, pilotId } });
  await writer.partyMember.createMany({ data });
  return idOf;
}

/** `orders` are the places in the queue of those that replace no mission. */
export async function storeMissions(
  writer: Writer,
  partyId: number,
  booked: Booked[],
  orders: number[],
  idOf: IdOf,
): Promise<void> {
  for (const { replaces, round, checked } of booked) {
    if (!replaces) continue;
    // It keeps whatever time the timeline has given it.
    const { egg, outline, title, bayId } = checked.fields;
    const data = { egg, outline, title, bayId, round };
    await writer.mission.updateMany({ where: { id: replaces.id }, data });
  }
  const replaced = booked.flatMap(({ replaces, crew }) =>
    replaces ? { id: replaces.id, crew } : [],
  );
  const missionId = { in: replaced.map(({ id }) => id) };
  await writer.crewMember.deleteMany({ where: { missionId } });
  await storeCrews(writer, replaced, idOf);

  const added = booked
    .filter(({ replaces }) => !replaces)
    .map(({ round, checked }, index) => ({ round, checked, queueOrder: itemAt(orders, index) }));
  await storeHeats(writer, partyId, added, idOf);
}
