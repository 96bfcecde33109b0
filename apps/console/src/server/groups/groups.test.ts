import { itemAt, type List, type Opening, type Pilot } from '@podbay/formats';
import { expect, it } from 'vitest';
import { TestConsole } from '../testing/test-console';
import { fillBay, named, people, podsOf } from './testing';

const NO_BOTS = { settings: { fillTo: 0 } };

it('seats groups in the bay that is free soonest, and joins bays for a large one', async () => {
  const venue = await TestConsole.open();
  const checkIn = (...callsigns: string[]) =>
    venue.must('POST groups', { ...NO_BOTS, pilots: named(...callsigns) });
  const openings = async (pilots: number) =>
    (await venue.must<List<Opening>>(`GET groups/openings?pilots=${pilots}`)).items;
  expect(await venue.refuses(409, 'POST groups', { pilots: [{}] })).toContain('No pod');

  const bayA = await fillBay(venue, 'A', 3, ['camera', 'review']);
  await fillBay(venue, 'B', 2);
  await venue.must(`PUT stations/${itemAt(bayA, 0).id}/out-of-service`, { reason: 'Loose pedal' });

  const first = await checkIn('Ann', 'Bo');
  expect(first.hosts.map(({ station }) => station?.name)).toEqual([
    'A2',
    'A3',
    expect.stringMatching(/^A /),
    expect.stringMatching(/^A /),
  ]);
  await venue.reaches(first.id, 'ready');
  expect(await openings(2)).toMatchObject([
    { name: 'Bay 2', ahead: 0 },
    { name: 'Bay 1', ahead: 1 },
  ]);
  expect(podsOf(await checkIn('Cy'))).toEqual(['B1']);

  const [both, ...others] = await openings(3);
  expect([both?.name, both?.ahead, others]).toEqual(['Bay 1 + Bay 2', 2, []]);
  const large = await checkIn('Di', 'Ed', 'Flo');
  expect(large).toMatchObject({ state: 'scheduled', bayIds: [1, 2] });
  expect(podsOf(large)).toEqual(['A2', 'A3', 'B1']);

  const tooMany = { pilots: named('a', 'b', 'c', 'd', 'e') };
  expect(await venue.refuses(409, 'POST groups', tooMany)).toContain(
    'needs 5 pods, and Bay 1 + Bay 2 can seat 4',
  );
  expect(await venue.refuses(404, 'POST groups', { pilots: [{}], bayIds: [9] })).toContain('bay 9');
});

it('keeps guests apart from their namesakes, and queues the same group again once', async () => {
  const venue = await TestConsole.open();
  const pods = await fillBay(venue, 'A', 4);
  const add = (pilot: object) => venue.must<Pilot>('POST pilots', pilot);
  const max = await add({ callsign: 'Max', vehicle: 'goad', experience: 'expert' });
  const rook = await add({ callsign: 'Rook', vehicle: 'flicker', experience: 'veteran' });

  const mission = await venue.must('POST groups', {
    pilots: [{ callsign: 'Max' }, { pilotId: rook.id }, {}],
    settings: { map: 'ice', fillTo: 5 },
    startsAt: new Date(Date.now() + 3_600_000).toISOString(),
  });
  expect(people(mission)).toMatchObject([
    { callsign: 'Max', guest: true, vehicle: 'warden', experience: 'novice' },
    { callsign: 'Rook', pilotId: rook.id, vehicle: 'flicker', experience: 'veteran' },
    { callsign: expect.stringMatching(/^\w+ \w+$/), guest: true },
  ]);
  expect(people(mission)[0]?.pilotId).not.toBe(max.id);
  expect(mission.hosts.filter(({ bot }) => bot)).toHaveLength(2);

  expect(await venue.refuses(409, `DELETE pilots/${rook.id}`)).toContain('Rook is in mission 1');

  await venue.must(`PUT stations/${itemAt(pods, 0).id}/out-of-service`, { reason: 'No sound' });
  const click = () => venue.must(`POST missions/${mission.id}/again`);
  const [again, doubled] = await Promise.all([click(), click()]);
  const cast = ({ hosts }: typeof mission) =>
    hosts.map(({ callsign, pilotId, vehicle, bot }) => ({ callsign, pilotId, vehicle, bot }));
  expect(doubled.id).toBe(again.id);
  expect(again).toMatchObject({ id: mission.id + 1, map: 'ice', startsAt: null });
  expect(cast(again)).toEqual(cast(mission));
  expect(podsOf(again)).toEqual(['A4', 'A2', 'A3']);

  const refusal = (status: number, ...pilots: object[]) =>
    venue.refuses(status, 'POST groups', { pilots });
  expect(await refusal(409, ...named('Max', 'MAX'))).toContain('Two pilots are called MAX');
  expect(await refusal(409, { pilotId: max.id }, { pilotId: max.id })).toContain('listed twice');
  expect(await refusal(404, { pilotId: 999 })).toContain('no pilot 999');
  expect(await refusal(400, { vehicle: 'tricycle' })).toContain('vehicle: expected one of');

  await venue.must('PUT roster/blocklist', { lines: ['*o*'] });
  expect(await refusal(400, ...named('Bob'))).toContain('blocklist');
  const { items } = await venue.must<List<string>>('GET groups/callsigns?count=100');
  expect(new Set(items).size).toBe(100);
  expect(items.filter((callsign) => /o/i.test(callsign))).toEqual([]);
});
