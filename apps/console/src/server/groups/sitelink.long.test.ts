// A bay at another venue: who is seated in it, and who is not.
import { itemAt, type List, type Opening } from '@podbay/formats';
import { expect, it } from 'vitest';
import { LoadedMissions } from '../missions/loaded-missions';
import { TestConsole } from '../testing/test-console';
import { fillBay, named, podsOf } from './testing';

it('seats nobody at another venue unasked, and holds both bays for a shared mission', async () => {
  const venue = await TestConsole.open();
  await fillBay(venue, 'A', 2, ['camera']);
  const away = await fillBay(venue, 'B', 2, ['camera']);
  await venue.refuses(400, 'PATCH bays/2', { site: ' ' });
  await venue.must('PATCH bays/2', { site: 'Harbourside' });
  await itemAt(away, 0).isOrdered({ station: { venueName: 'Harbourside' } });
  const group = (callsigns: string[], bayIds?: number[]) => ({
    settings: { fillTo: 0 },
    pilots: named(...callsigns),
    bayIds,
  });
  const three = ['Ann', 'Bo', 'Cy'];

  expect((await venue.must<List<Opening>>('GET groups/openings?pilots=3')).items).toMatchObject([
    { name: 'Bay 1', site: null },
    { name: 'Bay 1 + Bay 2', site: 'Harbourside' },
    { name: 'Bay 2', site: 'Harbourside' },
  ]);
  expect(await venue.refuses(409, 'POST groups', group(three))).toContain('Bay 1 can seat 2');

  const shared = await venue.must('POST groups', group(three, [1, 2]));
  expect(shared.hosts.map(({ station }) => station?.name)).toEqual([
    ...['A1', 'A2', 'B1'],
    ...['A camera', 'B camera'],
  ]);
  await venue.reaches(shared.id, 'ready');
  expect(venue.app.get(LoadedMissions).get(shared.id)?.room.spansVenues).toBe(true);
  const theirs = await venue.must('POST groups', group(['Di'], [2]));
  const ours = await venue.must('POST groups', group(['Ed']));
  const blocker = `Mission ${shared.id} is still loaded in this bay.`;
  expect([theirs.blockers, ours.blockers]).toEqual([[blocker], [blocker]]);

  // The other venue's bay is now free sooner, and still takes no group of this one's.
  await venue.must(`POST missions/${theirs.id}/abort`);
  expect(podsOf(await venue.must('POST groups', group(['Flo'])))).toEqual(['A1']);
  expect(podsOf(await venue.must(`POST missions/${theirs.id}/again`))).toEqual(['B1']);
  await venue.must(`POST missions/${shared.id}/abort`);
  expect(podsOf(await venue.must(`POST missions/${shared.id}/again`))).toEqual(['A1', 'A2', 'B1']);
});
