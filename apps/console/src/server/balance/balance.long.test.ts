import type { Balance, Pilot } from '@podbay/formats';
import { expect, it } from 'vitest';
import { Database } from '../database/database';
import { fillBay } from '../groups/testing';
import { TestConsole } from '../testing/test-console';

it('splits a group by its ratings and mechs, and checks it in on those teams', async () => {
  const venue = await TestConsole.open();
  await fillBay(venue, 'A', 2);
  venue.token = await venue.makeToken('operator');
  const ace = await venue.must<Pilot>('POST pilots', { callsign: 'Ace', vehicle: 'flicker' });
  const totals = { missions: 1, wins: 1, kills: 0, deaths: 0, shots: 0, hits: 0, points: 0 };
  await venue.app
    .get(Database)
    .career.create({ data: { pilotId: ace.id, mu: 30, sigma: 3, rating: 1840, ...totals } });

  const teams = ['red', 'blue'];
  const pilots = [
    { pilotId: ace.id },
    { vehicle: 'goad' },
    { bot: 'expert', vehicle: 'goad' },
    { bot: 'novice' },
  ];
  expect(await venue.must<Balance>('POST teams/balance', { teams, pilots })).toEqual({
    pilots: [
      { team: 'red', rating: 1840, tons: 30 },
      { team: 'blue', rating: 1000, tons: 45 },
      { team: 'blue', rating: 1900, tons: 45 },
      { team: 'red', rating: 800, tons: 65 },
    ],
    teams: [
      { name: 'red', size: 2, averageRating: 1320, tons: 95 },
      { name: 'blue', size: 2, averageRating: 1450, tons: 90 },
    ],
  });

  const refusal = (status: number, change: object) =>
    venue.refuses(status, 'POST teams/balance', { teams, pilots, ...change });
  expect(await refusal(400, { teams: ['red', 'Red'] })).toContain('a name of its own');
  expect(await refusal(400, { pilots: [{ vehicle: 'pram' }] })).toContain('expected one of');
  expect(await refusal(404, { pilots: [{ pilotId: 99 }] })).toContain('no pilot 99');

  const { id } = await venue.must('POST groups', {
    pilots: [{ pilotId: ace.id, team: 'red' }, { team: 'blue' }],
    botTeams: ['blue', 'red'],
    settings: { scenario: 'teams', fillTo: 4 },
  });
  const egg = String(await venue.must<Buffer>(`GET missions/${id}/egg`));
  expect(egg.match(/(?<=^team=)\w+/gm)).toEqual(['red', 'blue', 'blue', 'red']);
});
