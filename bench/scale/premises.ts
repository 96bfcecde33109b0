// What the large venue and the empty one both have: two bays of eight pods, and their staff.
import { hashSecret } from '../../apps/console/src/server/access/secrets';
import type { Database } from '../../apps/console/src/server/database/database';

export const BAY_IDS = [1, 2];
export const SEATS = 8;
export const STAFF = ['Owner', 'Manager', 'Desk 1', 'Desk 2', 'Weekends', 'Evenings'];

const CLOSING_HOUR = 21;

export interface Pod {
  name: string;
  address: string;
  secret: string;
}

export function podsIn(bayId: number): Pod[] {
  return Array.from({ length: SEATS }, (_, seat) => {
    const number = (bayId - 1) * SEATS + seat + 1;
    const secret = String(number).padStart(32, 'a');
    return { name: `Pod ${number}`, address: `192.0.2.${number}`, secret };
  });
}

/** Gives its time zone: one where it is now late in the evening, so that today has been long. */
export async function furnish(database: Database): Promise<string> {
  const hoursWest = ((new Date().getUTCHours() - CLOSING_HOUR + 36) % 24) - 12;
  const timeZone = `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;
  await database.settings.create({ data: { id: 1, venueName: 'The large venue', timeZone } });
  for (const bayId of BAY_IDS) {
    await database.bay.create({ data: { id: bayId, name: `Bay ${bayId}`, kind: 'venue' } });
    await database.station.createMany({
      data: podsIn(bayId).map(({ secret, ...pod }) => ({
        ...pod,
        bayId,
        secretHash: hashSecret(secret),
        defaultRole: 'pod' as const,
      })),
    });
  }
  await database.user.createMany({
    data: STAFF.map((name) => ({
      name,
      nameKey: name.toLowerCase(),
      role: 'admin' as const,
      passwordHash: 'none',
    })),
  });
  // It is switched off, so that nothing is sent.
  const receiver = { name: 'Lights', url: 'http://127.0.0.1/lights', secret: 'none', isOn: false };
  await database.webhook.create({ data: { ...receiver, events: ['mission.finished'] } });
  return timeZone;
}
