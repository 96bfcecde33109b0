import { MAX_SPECTATORS, WATCH_NAMESPACE, WIRE_VERSION, type Bay } from '@podbay/formats';
import { loadMission } from '@podbay/sim';
import { eggOf } from '@podbay/sim/testing';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { bot } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { TestSpectator } from './testing';

const callsignsFor = ({ opening }: TestSpectator): string[] | undefined =>
  opening && loadMission(opening.files).seats.map(({ callsign }) => callsign);

test('anyone may watch, by callsigns alone, until the operator switches it off', async () => {
  const venue = await TestConsole.open();
  const { url } = venue;
  const [pod, spare] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const stranger = new TestSpectator({ url, authorization: 'Bearer made-up' });
  const lobby = new TestSpectator({ url, authorization: `Bearer ${spare.secret}` });
  await stranger.isTold({ closure: null, onAir: null, bays: [], settings: { delaySeconds: 6 } });

  const hosts = [{ address: pod.address, name: 'Wraith' }];
  const egg = `${eggOf(hosts)}\n# Ring Morgan on 555 0100\n[party]\npaid=cash\n`;
  const id = await venue.launch({ egg });
  await stranger.isTold({ onAir: { missionId: id, scores: null }, bays: [{ isLaunched: true }] });
  await eventually(() => expect(callsignsFor(stranger)).toEqual(['Wraith']));
  await venue.must(`POST missions/${id}/latecomer`, { stationId: spare.id, callsign: 'Rook' });
  await eventually(() => expect(callsignsFor(stranger)).toEqual(['Wraith', 'Rook']));
  const told = JSON.stringify([stranger.guide, stranger.opening]);
  for (const secret of [pod.address, spare.address, 'Morgan', 'paid=cash']) {
    expect(told).not.toContain(secret);
  }

  await venue.must('PATCH venue/live-cam', { watchOpen: false });
  await stranger.isTold({ closure: 'off', onAir: null, bays: [] });
  const [closedAt, lobbyAt] = [stranger.roomTick, lobby.roomTick];
  await eventually(() => expect(lobby.roomTick).toBeGreaterThan(lobbyAt + 12));
  expect(stranger.roomTick).toBe(closedAt);

  await venue.must('PATCH venue/live-cam', { watchOpen: true });
  await eventually(() => expect(stranger.roomTick).toBeGreaterThan(closedAt));
  await venue.must(`POST missions/${id}/abort`);
  await stranger.isTold({ closure: null, onAir: null });
});

test('a drill is not for the public, and nor is a place beyond the last', async () => {
  const venue = await TestConsole.open();
  const { url } = venue;
  const bay = await venue.must<Bay>('POST bays', { name: 'Drill', kind: 'drill' });
  const { id } = await venue.must('POST missions', { hosts: [bot('Anvil')], bayId: bay.id });
  await venue.must(`POST missions/${id}/load`);

  const crowd = Array.from(
    { length: MAX_SPECTATORS },
    () => new TestSpectator({ url, missionId: id }),
  );
  for (const spectator of crowd) await spectator.isTold({ closure: null, onAir: null, bays: [] });
  const extra = new TestSpectator({ url });
  const staff = new TestSpectator({ url, missionId: id, authorization: `Bearer ${venue.token}` });
  await extra.isTold({ closure: 'full' });
  await staff.isTold({ closure: null, onAir: { missionId: id } });

  const outdated = io(url + WATCH_NAMESPACE, {
    auth: { wireVersion: WIRE_VERSION - 1, tuning: {} },
    transports: ['websocket'],
    forceNew: true,
  });
  onTestFinished(() => void outdated.close());
  expect(await once(outdated as never, 'guide')).toMatchObject({ 0: { closure: 'version' } });
});

test('a spectator keeps its mission through a lost link, and a mission keeps its delay', async () => {
  const venue = await TestConsole.open();
  const { url } = venue;
  const camera = await TestScreen.paired(venue, { defaultRole: 'camera' });
  const { id: bayId } = await venue.must<Bay>('POST bays', { name: 'South' });
  const hosts = [bot('Anvil'), { address: camera.address, role: 'camera' }];
  const first = await venue.launch({ hosts });
  await venue.must('PATCH venue/live-cam', { delaySeconds: 1 });
  const second = await venue.launch({ hosts: [bot('Rook')], bayId });

  const late = new TestSpectator({ url });
  await late.isTold({ onAir: { missionId: first }, settings: { delaySeconds: 6 } });
  const reloaded = new TestScreen(venue, { secret: camera.secret });
  await reloaded.isOrdered({ assignment: { missionId: first }, broadcast: { delaySeconds: 6 } });

  late.link.tune({ bayId });
  await late.isTold({ onAir: { missionId: second }, settings: { delaySeconds: 1 } });
  late.link.tune({});
  late.guide = undefined;
  late.link.redial();
  await late.isTold({ onAir: { missionId: second } });
});
