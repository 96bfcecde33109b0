import type {
  CareerMission,
  List,
  PilotCareer,
  Promotion,
  SharedReplay,
  Sheets,
} from '@podbay/formats';
import { expect, it, vi } from 'vitest';
import { Database } from '../database/database';
import { Logbook } from '../logbook/logbook.service';
import { storeGuests, storeResult } from '../logbook/testing';
import { pod } from '../testing/eggs';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

it("tells a pilot's career, and follows each correction and void at once", async () => {
  const venue = await TestConsole.open();
  const database = venue.app.get(Database);
  const [ace, rival, mate, fresh] = await storeGuests(database, 'Ace', 'Rival', 'Mate', 'Fresh');
  // They were booked in the other order.
  const second = await storeResult(database, [
    {
      pilotId: ace,
      score: 300,
      team: 'red',
      kills: 1,
      deaths: 6,
      killsOf: [0, 0, 1],
      shots: 10,
      hits: 1,
    },
    { pilotId: mate, score: 0, team: 'red', kills: 5, killsOf: [5] },
    { pilotId: rival, score: 900, team: 'blue', kills: 1, deaths: 1, killsOf: [1] },
  ]);
  const seats = [
    { pilotId: ace, score: 700, kills: 2, deaths: 11, killsOf: [0, 1, 1], shots: 30, hits: 19 },
    { pilotId: rival, score: 600, kills: 2, deaths: 1, killsOf: [2] },
    { pilotId: null, score: 100, kills: 9, deaths: 1, killsOf: [9] },
  ];
  const first = await storeResult(database, seats, { endedAt: new Date('2026-01-01') });
  const career = (id = ace) => venue.must<PilotCareer>(`GET pilots/${id}/career`);
  const missions = (query = '') =>
    venue.must<List<CareerMission>>(`GET pilots/${ace}/missions${query}`);

  const told = await career();
  expect(told).toMatchObject({
    isCounting: false,
    missions: 2,
    wins: 1,
    kills: 3,
    accuracy: 0.5,
    renown: 36,
    rank: { title: 'Podhand' },
    nemesis: { pilotId: rival, callsign: 'Rival', losses: 3, kills: 2 },
    favouriteMech: { vehicle: 'warden', missions: 2 },
    bests: { bestScore: { value: 700, missionId: first, at: '2026-01-01T00:00:00.000Z' } },
  });
  expect(told.ladder[1]?.reached?.missionId).toBe(first);
  const [before = 0, after = 0] = told.ratings.map(({ rating }) => rating);
  expect(await missions()).toMatchObject({
    total: 2,
    items: [
      { missionId: second, place: 2, field: 3, rating: { value: after, change: after - before } },
      { missionId: first, isWin: true, hasReplay: false },
    ],
  });
  expect((await missions('?limit=1&offset=1')).items).toMatchObject([{ missionId: first }]);

  await venue.must(`POST missions/${first}/corrections`, {
    callsign: 'Seat1',
    points: 200,
    reason: 'A stuck pedal',
  });
  const corrected = await career();
  expect(corrected.ladder[1]?.reached?.missionId).toBe(second);
  expect(corrected.achievements.find(({ name }) => name === 'top-step')?.earned).toBeNull();

  await venue.must(`POST missions/${first}/void`, { reason: 'Fire drill' });
  expect(await career()).toMatchObject({
    missions: 1,
    rank: { title: 'Rookie' },
    nemesis: { losses: 1 },
  });
  expect((await missions()).items[1]).toMatchObject({ isVoid: true, rating: null });

  expect(await career(fresh)).toMatchObject({
    missions: 0,
    rating: null,
    nemesis: null,
    ratings: [],
  });
  expect(await venue.refuses(404, 'GET pilots/99/career')).toContain('no pilot 99');
  await venue.refuses(404, 'GET pilots/99/missions');
  await venue.refuses(404, `GET missions/${first}/replay`);
});

it('puts promotions on sheets and in debriefs, and return codes on sheets alone', async () => {
  const venue = await TestConsole.open();
  const database = venue.app.get(Database);
  const [one, other] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const id = await venue.launch({ hosts: [pod(one, 'Ace'), pod(other, 'Rival')] });
  // Each has flown once before, and lost to a bot.
  const losers = (await database.pilot.findMany()).map(({ id }) => ({ pilotId: id, score: 0 }));
  const endedAt = new Date('2020-01-01');
  await storeResult(database, [{ pilotId: null, score: 100 }, ...losers], { endedAt });
  await venue.fly(id, 0.6);
  await venue.must(`POST missions/${id}/stop`);
  await venue.reaches(id, 'finished');
  await venue.must(`POST missions/${id}/corrections`, {
    callsign: 'Ace',
    points: 5000,
    reason: 'A bonus',
  });
  const sheets = () => venue.must<Sheets>(`GET missions/${id}/sheets`);
  const promoted = async () =>
    (await venue.must<List<Promotion>>(`GET spools/${id}/promotions`)).items;

  const { careers, passes, replayUrl } = await sheets();
  const ace = careers.find(({ callsign }) => callsign === 'Ace');
  expect(ace).toMatchObject({ missions: 2, isPromoted: true, rank: { title: 'Podhand' } });
  expect(ace?.achievements).toEqual(['Top step', 'Not a scratch', 'High roller']);
  expect(ace?.rating.change).toBeGreaterThan(0);
  expect(passes).toEqual([]);
  expect(await promoted()).toHaveLength(2);

  await venue.must('PUT sign-ups/settings', { isOpen: true });
  const codes = (await sheets()).passes.map(({ code }) => code);
  expect(new Set(codes).size).toBe(2);
  const { pathname } = new URL(replayUrl);
  const route = `GET ${pathname.replace('/replay', 'replays')}`;
  const { body: shared } = await venue.call<SharedReplay>(route, undefined, {});
  expect(shared.promotions).toEqual(await promoted());
  for (const code of codes) expect(JSON.stringify(shared)).not.toContain(code);

  const { headers } = await fetch(`${venue.url}/api/missions/${id}/replay?pilot=R%26D`, {
    headers: { authorization: `Bearer ${venue.token}` },
    redirect: 'manual',
  });
  expect(headers.get('location')).toBe(`${pathname}?pilot=R%26D`);

  const settled = vi.spyOn(venue.app.get(Logbook), 'settled');
  for (const ailing of [
    () => Promise.reject(new Error('Faulty')),
    () => new Promise<void>(() => {}),
  ]) {
    settled.mockImplementation(ailing);
    expect(await Promise.all([sheets(), promoted()])).toMatchObject([
      { pilots: [{ name: 'Ace' }, { name: 'Rival' }], careers: [] },
      [],
    ]);
  }
  settled.mockRestore();

  await venue.must(`POST missions/${id}/void`, { reason: 'Fire drill' });
  expect([(await sheets()).careers, await promoted()]).toEqual([[], []]);
});
