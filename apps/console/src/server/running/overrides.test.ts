import type { Bay, MissionView } from '@podbay/formats';
import { expect, test } from 'vitest';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

async function openVenue(screenCount: number) {
  const venue = await TestConsole.open();
  const screens = [];
  while (screens.length < screenCount) screens.push(await TestScreen.paired(venue));
  const route = (id: number, step: string) => `POST missions/${id}/${step}`;
  return {
    venue,
    screens,
    whyNot: (id: number, step: string, body?: unknown) => venue.refuses(409, route(id, step), body),
    /** Clicks twice at once, and gives the mission as the one click that acted left it. */
    async doubleClick(id: number, step: string, body?: unknown): Promise<MissionView> {
      const clicks = [1, 2].map(() => venue.call<MissionView>(route(id, step), body));
      const [acted, refused] = (await Promise.all(clicks)).sort((a, b) => a.status - b.status);
      expect([acted.status, refused.status], JSON.stringify(acted.body)).toEqual([200, 409]);
      return acted.body;
    },
  };
}

const lineUpOf = ({ hosts }: MissionView): string[] =>
  hosts.map(({ seat, callsign, station, bot }) => `${seat} ${callsign} ${station?.name ?? bot}`);

test('before launch, the line-up can be changed round dead pods, and outlasts a restart', async () => {
  const { venue, screens, whyNot, doubleClick } = await openVenue(5);
  const [dead, faulty, broken, spare, late] = screens;
  const hosts = [pod(dead, 'Wraith'), pod(faulty, 'Rook'), { ...pod(broken, ''), name: undefined }];
  const { id } = await venue.must('POST missions', { hosts });
  for (const { socket } of [dead, faulty, broken]) socket.disconnect();
  await venue.must(`POST missions/${id}/load`);
  expect(await whyNot(id, 'remove-pilot', { seat: 0 })).toContain('Go without their station');
  expect(await whyNot(id, 'pause')).toContain('cannot be paused');

  await doubleClick(id, 'go-without', { address: dead.address });
  await doubleClick(id, 'bot-in-place', { address: faulty.address, skill: 'expert' });
  expect(await whyNot(id, 'move-pilot', { seat: 0, stationId: spare.id })).toContain('is a bot');
  await eventually(async () =>
    expect((await venue.must(`GET missions/${id}`)).blockers).toEqual(['Pod 3 is offline.']),
  );
  expect(await whyNot(id, 'move-pilot', { seat: 1, stationId: dead.id })).toBe(
    'Pod 1 is offline. Choose another pod.',
  );
  await doubleClick(id, 'move-pilot', { seat: 1, stationId: spare.id });

  const max = { stationId: late.id, callsign: 'Max' };
  expect(await whyNot(id, 'latecomer', { ...max, callsign: 'pilot 3' })).toContain('already has');
  expect(
    await venue.refuses(400, `POST missions/${id}/latecomer`, { ...max, vehicle: 'tank' }),
  ).toContain('warden');
  await doubleClick(id, 'latecomer', max);
  await spare.isOrdered({ assignment: { missionId: id, seats: [1] } });
  await late.isOrdered({ assignment: { missionId: id, seats: [2] } });

  await venue.stop();
  await venue.start();
  const ready = await venue.reaches(id, 'ready');
  expect(lineUpOf(ready)).toEqual(['0 Bot 1 expert', '1 Pilot 3 Pod 4', '2 Max Pod 5']);
  dead.socket.connect();
  await dead.isOrdered({ assignment: null });
});

test('a queued mission is changed in its egg, and keeps at least one pilot', async () => {
  const { venue, screens, whyNot, doubleClick } = await openVenue(2);
  const [first, second] = screens;
  const lobby = { address: 'lobby', role: 'camera' };
  const { id } = await venue.must('POST missions', { hosts: [pod(first, 'Wraith'), lobby] });

  expect(await whyNot(id, 'go-without', { address: first.address })).toContain('the only pilot');
  expect(await whyNot(id, 'bot-in-place', lobby)).toContain('flies no mech');
  await doubleClick(id, 'go-without', lobby);
  await doubleClick(id, 'bot-in-place', { address: first.address });
  await doubleClick(id, 'latecomer', { stationId: first.id, callsign: 'Max' });
  const moved = await doubleClick(id, 'move-pilot', { seat: 1, stationId: second.id });
  expect(moved.state).toBe('scheduled');
  expect(lineUpOf(moved)).toEqual(['0 Bot 1 novice', '1 Max Pod 2']);
});

test('in flight each override acts once, outlasts a restart, and is kept by a re-fly', async () => {
  const { venue, screens, whyNot, doubleClick } = await openVenue(3);
  const [first, second, spare] = screens;
  const id = await venue.launch({
    title: 'Birthday',
    scenario: 'teams',
    hosts: [pod(first, 'Wraith'), pod(second, 'Rook'), bot('Anvil')],
  });
  const waiting = await venue.must('POST missions', { autoLoad: true, hosts: [bot('Next')] });
  const teamsOf = ({ scores }: MissionView) =>
    Object.fromEntries(scores.map(({ name, team }) => [name, team]));
  const teams = teamsOf(await doubleClick(id, 'pause'));

  await doubleClick(id, 'add-time', { seconds: 60 });
  expect(await whyNot(id, 'go-without', { address: first.address })).toContain('spare pod');
  await doubleClick(id, 'move-pilot', { seat: 0, stationId: spare.id });
  await doubleClick(id, 'remove-pilot', { seat: 1 });
  expect(await whyNot(id, 'move-pilot', { seat: 1, stationId: first.id })).toContain('removed');
  expect(await whyNot(id, 'remove-pilot', { seat: 9 })).toContain('no seat 9');
  await second.isOrdered({ assignment: null });
  await doubleClick(id, 'latecomer', { stationId: first.id, callsign: 'Max' });

  await venue.stop();
  await venue.start({ podWaitSeconds: 0 });
  await first.isOrdered({ assignment: { missionId: id, seats: [3] } });
  await eventually(async () =>
    expect((await venue.must(`GET missions/${id}`)).blockers).toEqual([]),
  );
  await whyNot(id, 'pause');
  const held = await venue.must(`GET missions/${id}`);
  expect(held).toMatchObject({ state: 'paused', heldByOperator: true });
  expect(held.clock.elapsedSeconds + held.clock.remainingSeconds).toBeCloseTo(660);
  expect(held.hosts.map(({ removed }) => removed)).toEqual([false, true, false, false]);
  expect(teamsOf(held)).toEqual({ ...teams, Max: teams.Rook });
  expect(await doubleClick(id, 'resume')).toMatchObject({
    state: 'running',
    heldByOperator: false,
  });

  const [repeat, same] = await Promise.all(
    [1, 2].map(() => venue.must(`POST missions/${id}/re-fly`)),
  );
  expect(same.id).toBe(repeat.id);
  expect(repeat).toMatchObject({ state: 'loading', title: 'Birthday', length: 600 });
  expect(lineUpOf(repeat)).toEqual(['0 Wraith Pod 3', '1 Anvil veteran', '2 Max Pod 1']);
  const pilotIdsOf = ({ hosts }: MissionView) =>
    hosts.filter(({ removed }) => !removed).map(({ pilotId }) => pilotId);
  expect(pilotIdsOf(repeat)).toEqual(pilotIdsOf(held));
  expect(await venue.must(`GET missions/${id}`)).toMatchObject({ state: 'aborted' });
  expect(await venue.must(`GET missions/${waiting.id}`)).toMatchObject({ state: 'scheduled' });
  expect(await whyNot(repeat.id, 're-fly')).toContain('cannot be re-flown');
});

test('a mission takes nothing from another, keeps a pilot, and has a limit to its length', async () => {
  const { venue, screens, whyNot } = await openVenue(2);
  const [station, lobby] = screens;
  const camera = { address: lobby.address, role: 'camera' };
  const { id: bayId } = await venue.must<Bay>('POST bays', { name: 'Bay 2' });
  const first = await venue.launch({ hosts: [pod(station, 'Wraith'), camera] });
  const second = await venue.launch({ bayId, length: 14_370, hosts: [bot('Anvil'), camera] });

  await lobby.isOrdered({ assignment: { missionId: first } });
  expect(await whyNot(second, 'latecomer', { stationId: station.id, callsign: 'Max' })).toBe(
    `Pod 1 is in mission ${first}. Choose another pod.`,
  );
  expect(await whyNot(second, 'remove-pilot', { seat: 0 })).toContain('Stop the mission');
  expect(await whyNot(second, 'add-time', { seconds: 60 })).toContain('add 0:30 or less');
});
