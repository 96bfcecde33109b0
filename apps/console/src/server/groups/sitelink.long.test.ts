// A bay at another venue: who is seated in it, and who is not.
import { itemAt, type List, type Opening } from '@podbay/formats';
import { expect, it, vi } from 'vitest';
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

it('keeps a group at its own venue when pods there are off or out of service', async () => {
  const venue = await TestConsole.open();
  const home = itemAt(await fillBay(venue, 'A', 1), 0);
  const away = await fillBay(venue, 'B', 3);
  await venue.must('PATCH bays/2', { site: 'Harbourside' });
  const group = { settings: { fillTo: 0 }, pilots: named('Ann', 'Bo') };
  const retire = ({ id }: { id: number }) =>
    venue.must(`PUT stations/${id}/out-of-service`, { reason: 'Stick' });
  const flyAgain = async ({ id }: { id: number }) => {
    await venue.must(`POST missions/${id}/abort`);
    return venue.must(`POST missions/${id}/again`);
  };

  // Only with this venue's pod would enough be switched on.
  const first = await venue.must('POST groups', { ...group, bayIds: [2] });
  for (const pod of away.slice(1)) pod.socket.disconnect();
  await vi.waitFor(async () => {
    const { items } = await venue.must<List<Opening>>('GET groups/openings?pilots=2');
    const { pods = [] } = items.find(({ name }) => name === 'Bay 2') ?? {};
    expect(pods.filter(({ online }) => online)).toHaveLength(1);
  }, 30_000);
  const second = await flyAgain(first);
  expect(podsOf(second)).toEqual(['B1', 'B2']);
  await venue.must(`POST missions/${second.id}/abort`);

  const alone = { ...group, pilots: named('Cy') };
  const third = await venue.must('POST groups', { ...alone, bayIds: [2] });
  await venue.must(`POST missions/${third.id}/abort`);
  await retire(itemAt(away, 0));
  expect(podsOf(await venue.must(`POST missions/${third.id}/again`))).toEqual(['B2']);

  await retire(home);
  expect(await venue.refuses(409, 'POST groups', alone)).toContain('in service at this venue');
});
