import { WIRE_VERSION, type Bay, type List, type Station } from '@podbay/formats';
import { expect, test } from 'vitest';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('a screen keeps its code until it is accepted, and is a station from then on', async () => {
  const venue = await TestConsole.open();
  const screen = new TestScreen(venue, { suggestedRole: 'camera' });
  const { code } = await screen.hears('pair');
  screen.socket.disconnect().connect();
  screen.messages = [];
  expect(await screen.hears('pair')).toEqual({ type: 'pair', code });
  expect(await venue.must('GET pairings')).toEqual({
    items: [{ code, ip: '127.0.0.1', suggestedRole: 'camera' }],
    total: 1,
  });

  await venue.must('POST stations', { code: code.toLowerCase() });
  const station = { name: 'Live cam', address: '127.0.0.1:1502', role: 'camera', bayName: 'Bay 1' };
  await screen.isOrdered({ station, assignment: null });
  await venue.refuses(404, 'POST stations', { code });

  await venue.stop();
  screen.messages = [];
  await venue.start();
  await screen.isOrdered({ station });
});

test('stations get free names and addresses, and a retired one shows a code again', async () => {
  const venue = await TestConsole.open();
  const first = await TestScreen.paired(venue);
  const second = await TestScreen.paired(venue);
  expect([second.name, second.address]).toEqual(['Pod 2', '127.0.0.1:1503']);
  expect(
    await venue.refuses(409, `PATCH stations/${second.id}`, { address: first.address }),
  ).toContain('Pod 1');

  await venue.must(`PATCH stations/${second.id}`, { name: 'Lobby', defaultRole: 'review' });
  await second.isOrdered({ station: { name: 'Lobby', role: 'review' } });

  first.messages = [];
  await venue.must(`DELETE stations/${first.id}`);
  await first.hears('pair');
  expect(await first.pair()).toMatchObject({ name: 'Pod 1', address: '127.0.0.1:1502' });
});

test('a second page with the same secret replaces the first, and another version is turned away', async () => {
  const venue = await TestConsole.open();
  const first = await TestScreen.paired(venue);
  const second = new TestScreen(venue, { secret: first.secret });
  await second.isOrdered({ station: { name: 'Pod 1' } });
  expect((await first.hears('dismissed')).reason).toBe('replaced');
  await eventually(() => expect(first.socket.active).toBe(false));
  expect((await venue.must<List<Station>>('GET stations')).items[0]?.health.online).toBe(true);

  const newer = new TestScreen(venue, { wireVersion: WIRE_VERSION + 1 });
  expect((await newer.hears('dismissed')).reason).toBe('version');
});

test('a loaded mission holds its stations and its bay', async () => {
  const venue = await TestConsole.open();
  const bay = await venue.must<Bay>('POST bays', { name: 'Drill', kind: 'drill' });
  const station = await TestScreen.paired(venue, { bayId: bay.id });
  const id = await venue.launch({ hosts: [pod(station, 'Wraith')] });

  await venue.refuses(409, `PATCH stations/${station.id}`, { address: 'elsewhere' });
  await venue.refuses(409, `DELETE bays/${bay.id}`);

  await venue.must(`POST missions/${id}/stop`);
  await venue.must(`DELETE bays/${bay.id}`);
  expect(await venue.must('GET stations')).toMatchObject({ total: 0 });
  expect(await venue.must(`GET missions/${id}`)).toMatchObject({
    bayId: null,
    scores: [{ name: 'Wraith' }],
  });
  expect(await venue.refuses(409, 'DELETE bays/1')).toContain('at least one bay');
});

test('saving its default role takes a station out of its last egg’s, once the mission is over', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue, { defaultRole: 'pod' });
  const hosts = [bot('Anvil'), { address: station.address, role: 'camera' }];
  const id = await venue.launch({ hosts });
  const roleAfter = async (change: Partial<Station>): Promise<string> =>
    (await venue.must<Station>(`PATCH stations/${station.id}`, change)).role;

  expect(await roleAfter({ name: 'Left', defaultRole: 'pod' })).toBe('camera');
  await venue.must(`POST missions/${id}/stop`);
  expect(await roleAfter({ name: 'Right' })).toBe('camera');
  expect(await roleAfter({ defaultRole: 'pod' })).toBe('pod');
  await station.isOrdered({ station: { role: 'pod' }, assignment: null });
});
