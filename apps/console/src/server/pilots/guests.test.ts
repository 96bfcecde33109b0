import type { Guest, Pilot, Venue } from '@podbay/formats';
import { expect, test } from 'vitest';
import { TestConsole } from '../testing/test-console';
import { flown, inDatabase, pilotsAt } from './testing';

const TWO_DAYS_AGO = new Date(Date.now() - 48 * 60 * 60 * 1000);

test("a guest who registers keeps their missions, and takes no stranger's", async () => {
  const venue = await TestConsole.open();
  await flown(venue, ['Max'], TWO_DAYS_AGO);
  const max = await flown(venue, ['Max', 'Bo']);
  const again = await flown(venue, ['MAX']);
  const stranger = await flown(venue, ['Max', 'Cy']);
  const maxine = await venue.must<Pilot>('POST pilots', { callsign: 'Maxine' });

  expect(await pilotsAt(venue, 'pilots?search=max')).toMatchObject([{ id: maxine.id }]);
  expect(await pilotsAt(venue, 'pilots/suggestions?search=ma')).toMatchObject([
    { id: stranger, guest: true, vehicle: 'warden', experience: 'veteran' },
    { id: again },
    { id: max },
    { id: maxine.id, guest: false, lastFlownAt: null },
  ]);
  expect(await pilotsAt<Guest>(venue, `pilots/${max}/namesakes`)).toMatchObject([
    { id: stranger, flewWith: ['Cy'] },
    { id: again, flewWith: [] },
  ]);

  const register = `POST pilots/${max}/register`;
  expect(await venue.refuses(409, register, { callsign: 'maxine' })).toContain('is taken');
  await venue.refuses(409, register, { callsign: 'Max', guestIds: [maxine.id] });
  expect(await venue.must(register, { callsign: 'Max', guestIds: [again] })).toMatchObject({
    id: max,
    guest: false,
    missions: 2,
  });
  expect(await venue.refuses(409, register, { callsign: 'Max' })).toContain('already');

  expect(await pilotsAt(venue, 'pilots/guests?search=max')).toMatchObject([
    { id: stranger, missions: 1 },
  ]);
  expect(await pilotsAt(venue, 'pilots/suggestions?search=max')).toMatchObject([
    { id: max, vehicle: 'warden', experience: 'veteran' },
    { id: stranger },
    { id: maxine.id },
  ]);
});

test("a guest who flew just before midnight is still among today's just after it", async () => {
  const venue = await TestConsole.open();
  const hoursAhead = ((36 - new Date().getUTCHours()) % 24) - 12;
  const timeZone = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;
  await venue.must('PUT venue', { ...(await venue.must<Venue>('GET venue')), timeZone });
  const max = await flown(venue, ['Max'], new Date(Date.now() - 2 * 60 * 60 * 1000));
  const again = await flown(venue, ['Max']);

  expect(await pilotsAt(venue, 'pilots/guests')).toMatchObject([{ id: again }, { id: max }]);
  expect(await pilotsAt(venue, `pilots/${max}/namesakes`)).toMatchObject([{ id: again }]);
});

test('scores, crews, parties and passes follow a merge, unless the two flew together', async () => {
  const venue = await TestConsole.open();
  const add = async (pilot: object): Promise<number> =>
    (await venue.must<Pilot>('POST pilots', pilot)).id;
  const rook = await add({ callsign: 'Rook', name: 'Zoë Roux' });
  const twin = await add({ callsign: 'R00k', name: 'Z', email: 'zoe@example.org' });
  const anvil = await add({ callsign: 'Anvil' });
  await flown(venue, ['Rook']);
  await flown(venue, ['R00k', 'Anvil']);
  await inDatabase(venue, async ({ party, pass, signUp }) => {
    await pass.create({ data: { code: 'TWIN', pilotId: twin } });
    const choices = { callsign: 'R00k', vehicle: 'warden', experience: 'novice' } as const;
    await signUp.create({ data: { ...choices, keyHash: '', pilotId: twin, askedAt: new Date() } });
    for (const ids of [[twin], [twin, rook]]) {
      const members = { create: ids.map((pilotId) => ({ pilotId, isOut: pilotId === twin })) };
      await party.create({ data: { name: 'Party', flightsEach: 1, plan: {}, members } });
    }
  });

  const merge = `POST pilots/${rook}/merge`;
  await venue.refuses(400, merge, { duplicateIds: [rook] });
  expect(await venue.refuses(409, merge, { duplicateIds: [twin, anvil] })).toContain(
    'R00k and Anvil are both in mission 2',
  );
  expect(await venue.must(merge, { duplicateIds: [twin] })).toMatchObject({
    name: 'Zoë Roux',
    email: 'zoe@example.org',
    missions: 2,
  });
  await venue.refuses(404, `GET pilots/${twin}`);
  expect((await venue.must('GET missions/2')).hosts[0]).toMatchObject({
    callsign: 'R00k',
    pilotId: rook,
  });
  const include = {
    parties: { orderBy: { partyId: 'asc' } },
    passes: true,
    signUps: true,
    career: true,
  } as const;
  expect(
    await inDatabase(venue, ({ pilot }) => pilot.findUnique({ where: { id: rook }, include })),
  ).toMatchObject({
    parties: [{ isOut: true }, { isOut: false }],
    passes: [{ code: 'TWIN' }],
    signUps: [{ callsign: 'R00k' }],
    career: { missions: 2 },
  });
  await venue.refuses(409, merge, { duplicateIds: [anvil] });
});
