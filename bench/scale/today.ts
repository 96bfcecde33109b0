// Gives the large venue a busy evening, through its own routes: a queue, a party and a league night.
import type { GroupPilot } from '@podbay/formats';
import type { ConsoleProcess } from '../../e2e/support/console-process';
import { REGULARS } from './diary';
import { SEATS } from './premises';

const GROUPS = 10;
const TURNOUT = 16;

export interface Today {
  queuedId: number;
  partyId: number;
  leagueId: number;
}

export async function fillToday(venue: ConsoleProcess): Promise<Today> {
  const add = async (route: string, body: object): Promise<number> =>
    (await venue.call<{ id: number }>('POST', route, body)).id;
  const guests = (count: number): GroupPilot[] => Array.from({ length: count }, () => ({}));
  const regulars = Array.from({ length: REGULARS }, (_, index) => ({ pilotId: index + 1 }));
  const settings = { scenario: 'freeforall', fillTo: 0 };

  let queuedId = 0;
  for (let group = 0; group < GROUPS; group++) {
    queuedId = await add('groups', { settings, pilots: guests(SEATS) });
  }
  const heats = { settings, name: 'Tonight', flightsEach: 3 };
  const partyId = await add('parties', { ...heats, pilots: guests(TURNOUT), bayIds: [1] });
  const leagueId = await add('leagues', { ...heats, pilots: regulars, bayIds: [2] });
  await add('board/notices', { heading: 'League night', text: 'Every week, from seven.' });
  await venue.call('PUT', 'sign-ups/settings', { isOpen: true });
  return { queuedId, partyId, leagueId };
}
