import { dayAt, addDays, spanOfDay, type LeaderboardRow, type List } from '@podbay/formats';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../database/database';
import { guestRow, rosterRow } from '../pilots/pilot-keys';
import { TestConsole } from '../testing/test-console';
import { VenueService } from '../venue/venue.service';
import { Leaderboard } from './leaderboard.service';
import { storeResult } from './testing';

const TIME_ZONE = 'Pacific/Kiritimati';

test("anyone may read the leaders of the venue's day, its week and all time", async () => {
  const venue = await TestConsole.open();
  const database = venue.app.get(Database);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-06-15T03:00:00Z') });
  onTestFinished(() => void vi.useRealTimers());
  await venue.app.get(VenueService).change({ timeZone: TIME_ZONE });
  const read = async (query: string) =>
    (await venue.call<List<LeaderboardRow>>(`GET leaderboard?${query}`, undefined, {})).body;
  const callsigns = async (query: string) => (await read(query)).items.map((row) => row.callsign);
  expect(await read('period=today')).toEqual({ items: [], total: 0 });

  await database.pilot.createMany({
    data: [
      rosterRow({ callsign: 'Ace', name: 'Test Pilot', email: 'ace@example.com' }),
      rosterRow({ callsign: 'Bolt' }),
      rosterRow({ callsign: 'Cinder' }),
      guestRow('<b>Walk-in'),
    ],
  });
  const startOf = (daysAgo: number, ms = 0) =>
    new Date(
      spanOfDay(addDays(dayAt(new Date(), TIME_ZONE), -daysAgo), TIME_ZONE).from.getTime() + ms,
    );
  const duel = (winner: number, loser: number, endedAt: Date, score = 500) =>
    storeResult(
      database,
      [
        { pilotId: winner, score, kills: 2 },
        { pilotId: loser, score: 100 },
      ],
      { endedAt },
    );
  for (const daysAgo of [9, 8, 7]) await duel(1, 3, startOf(daysAgo));
  await duel(1, 3, startOf(6, -1));
  await duel(1, 2, startOf(6));
  await duel(1, 2, startOf(0, -1));
  const before = await venue.must('GET leaderboard');
  expect(before).toMatchObject({ items: [{ pilotId: 1 }, {}, {}] });
  await duel(1, 2, startOf(0), 200);
  const last = await duel(4, 2, startOf(0, 60_000));

  expect(await callsigns('period=today')).toEqual(['<b>Walk-in', 'Ace', 'Bolt']);
  const all = await read('');
  const ratings = all.items.map(({ rating }) => rating);
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
  const ace = { callsign: 'Ace', rating: ratings[0] };
  expect(all.items[0]).toEqual({ ...ace, missions: 7, wins: 7, kills: 14, points: 3200 });
  expect(await read('period=week&limit=1')).toEqual({
    items: [{ ...ace, missions: 3, wins: 3, kills: 6, points: 1200 }],
    total: 3,
  });
  expect(await read('period=all&limit=2&offset=1')).toEqual({
    items: all.items.slice(1, 3),
    total: 4,
  });

  const delayed = (period: 'today' | 'all', until: Date) =>
    venue.app.get(Leaderboard).read({ period, limit: 9, offset: 0, until });
  expect(await delayed('all', startOf(0, -1))).toEqual(before);
  expect((await delayed('today', startOf(0))).items).toMatchObject([
    { callsign: 'Ace' },
    { missions: 1 },
  ]);

  await venue.must(`POST missions/${last}/void`, { reason: 'Fire alarm' });
  expect(await callsigns('period=today')).toEqual(['Ace', 'Bolt']);
  expect(await read('period=all')).toMatchObject({ total: 3 });
  vi.setSystemTime(startOf(-1));
  expect(await callsigns('period=today')).toEqual([]);
  expect(await venue.refuses(400, 'GET leaderboard?period=year')).toContain('period');
});
