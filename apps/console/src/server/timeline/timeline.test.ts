// The queue and the timeline, on a real console with a pod in each of two bays.
import type { Bay, MissionView, Station, Timeline, Venue } from '@podbay/formats';
import { expect, test } from 'vitest';
import { pod } from '../testing/eggs';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

async function twoBays(): Promise<{ venue: TestConsole; one: Station; two: Station }> {
  const venue = await TestConsole.open();
  const { id: bayId } = await venue.must<Bay>('POST bays', { name: 'Bay 2' });
  const one = await TestScreen.paired(venue, { name: 'Pod 1' });
  return { venue, one, two: await TestScreen.paired(venue, { name: 'Pod 2', bayId }) };
}

const pilotOf = ({ hosts }: MissionView): number | null | undefined => hosts[0]?.pilotId;

test('bookings clash by pod and by pilot, keep their crews, and fall on the venue’s days', async () => {
  const { venue, one, two } = await twoBays();
  await venue.must('PUT venue', {
    ...(await venue.must<Venue>('GET venue')),
    timeZone: 'Europe/London',
  });
  const booking = { startsAt: '2131-10-27T23:55:00+01:00', length: 600, hosts: [pod(one, 'Max')] };
  const first = await venue.must('POST missions', booking);
  expect(await venue.refuses(409, 'POST missions', booking)).toBe(
    'Pod 1 is booked for mission 1 from 23:55 to 00:05. Choose another time.',
  );

  const nextDoor = { ...booking, hosts: [pod(two, 'Max')] };
  const second = await venue.must('POST missions', nextDoor);
  expect(pilotOf(second)).not.toBe(pilotOf(first));
  const sameMax = { ...nextDoor, crew: [{ callsign: 'Max', pilotId: pilotOf(first) }] };
  expect(await venue.refuses(409, 'PUT missions/2', sameMax)).toMatch(
    /^Max is booked for mission 1/,
  );
  expect(await venue.must('PUT missions/2', { ...nextDoor, title: 'Party' })).toMatchObject({
    title: 'Party',
    hosts: [{ pilotId: pilotOf(second), guest: true }],
  });
  const ontoPodOne = { seat: 0, stationId: one.id };
  expect(await venue.refuses(409, 'POST missions/2/move-pilot', ontoPodOne)).toMatch(
    /^Pod 1 is booked for mission 1/,
  );
  await venue.must('PUT missions/2', { ...sameMax, startsAt: '2131-10-28T12:00:00Z' });
  await venue.refuses(409, 'POST missions/2/retime', { startsAt: booking.startsAt });

  const idsOn = async (day: string): Promise<number[][]> =>
    (await venue.must<Timeline>(`GET timeline?day=${day}`)).lanes.map(({ entries }) =>
      entries.map(({ mission }) => mission.id),
    );
  expect(await idsOn('2131-10-27')).toEqual([[1], []]);
  expect(await idsOn('2131-10-28')).toEqual([[1], [2]]);
  expect(await venue.must('GET timeline?day=2131-10-28')).toMatchObject({
    from: '2131-10-27T23:00:00.000Z',
    until: '2131-10-29T00:00:00.000Z',
  });
  expect(await venue.refuses(400, 'GET timeline?day=2131-02-30')).toMatch(/^day: /);
});

test('walk-ins load themselves in turn, and launch only where auto-launch is on', async () => {
  const { venue, one, two } = await twoBays();
  const camera = await TestScreen.paired(venue, { name: 'Cam', defaultRole: 'camera' });
  const watcher = { address: camera.address, role: 'camera' };
  const walkIn = (...hosts: object[]): Promise<MissionView> =>
    venue.must('POST missions', { autoLoad: true, hosts });

  const first = await walkIn(pod(one, 'Max'), watcher);
  expect(await venue.reaches(1, 'ready')).toMatchObject({ autoLaunchAt: null });
  const sameMax = {
    hosts: [pod(two, 'Max')],
    crew: [{ callsign: 'Max', pilotId: pilotOf(first) }],
  };
  await venue.must('POST missions', sameMax);
  expect(await venue.refuses(409, 'POST missions/2/load')).toContain('Max is still in mission 1.');
  await venue.must('POST missions/2/abort');

  await walkIn(pod(two, 'Rook'), watcher);
  expect(await venue.reaches(3, 'ready')).toMatchObject({ warnings: ['Cam is in mission 1.'] });
  await walkIn(pod(one, 'Sable'));
  expect(await walkIn(pod(one, 'Wren'), pod(two, 'Finch'))).toMatchObject({
    bayIds: [1, 2],
    blockers: ['Mission 1 is still loaded in Bay 1.', 'Mission 3 is still loaded in Bay 2.'],
  });
  await venue.must('POST missions/5/reorder', { place: 'before', missionId: 4 });
  for (const id of [1, 3]) await venue.must(`POST missions/${id}/abort`);
  await venue.reaches(5, 'ready');

  await venue.must('PATCH bays/1', { autoLaunchSeconds: 0 });
  expect(await venue.must('GET missions/5')).toMatchObject({ state: 'ready', autoLaunchAt: null });
  await venue.must('PATCH bays/2', { autoLaunchSeconds: 0 });
  await venue.reaches(5, 'running');

  await venue.must(`PUT stations/${camera.id}/out-of-service`, { reason: 'No picture' });
  const reason = 'Cam is out of service: No picture.';
  expect(await walkIn(pod(one, 'Ash'), watcher)).toMatchObject({
    hosts: [{ blocker: null }, { blocker: null }],
    warnings: [reason],
  });
  expect(await walkIn(pod(camera, 'Ash'))).toMatchObject({ hosts: [{ blocker: reason }] });
});
