import type { Delivery, List, Station } from '@podbay/formats';
import { expect, test } from 'vitest';
import { openDatabase } from '../database/database';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

async function faultsOf({ dataDir }: TestConsole): Promise<string[]> {
  const database = await openDatabase(dataDir);
  const rows = await database.stationFault
    .findMany({ orderBy: { id: 'asc' } })
    .finally(() => database.$disconnect());
  return rows.map(({ stationName, kind, detail }) => `${stationName}, ${kind}: ${detail}`);
}

function listed(venue: TestConsole, { id }: Station, expected: object): Promise<void> {
  return eventually(async () => {
    const { items } = await venue.must<List<Station>>('GET stations');
    expect(items.find((station) => station.id === id)).toMatchObject(expected);
  });
}

async function unplug(venue: TestConsole, screen: TestScreen & Station): Promise<void> {
  screen.socket.disconnect();
  await listed(venue, screen, { health: { online: false } });
}

test('the operator reaches one screen, a mission’s pods or all, and is told who is offline', async () => {
  const venue = await TestConsole.open();
  const [first, second] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  await TestScreen.paired(venue, { defaultRole: 'camera' });
  const send = (message: object) => venue.must<Delivery>('POST messages', message);

  await venue.must(`POST stations/${first.id}/identify`);
  await first.hears('identify');
  const text = '<b>請稍候</b> من فضلك';
  expect(await send({ text })).toEqual({ reached: ['Pod 1', 'Pod 2'], offline: [] });
  await send({ text, stationId: second.id });
  await eventually(() =>
    expect(second.messages.filter(({ type }) => type === 'message')).toEqual([
      { type: 'message', text },
      { type: 'message', text },
    ]),
  );

  const { id: missionId } = await venue.must('POST missions', { hosts: [pod(first, 'Wraith')] });
  expect(await venue.refuses(409, 'POST messages', { text, missionId })).toContain('not loaded');
  await venue.must(`POST missions/${missionId}/load`);
  expect((await send({ text, missionId })).reached).toEqual(['Pod 1']);

  await unplug(venue, second);
  expect(await send({ text })).toEqual({ reached: ['Pod 1'], offline: ['Pod 2'] });
  expect(await venue.refuses(409, 'POST messages', { text, stationId: second.id })).toContain(
    'Pod 2 is offline',
  );
  await venue.refuses(409, `POST stations/${second.id}/reload`);
  await venue.refuses(400, 'POST messages', { text: '  ' });
  await venue.refuses(404, 'POST messages', { text, stationId: 99 });
});

test('a call for help and a spell out of service reach the screen, and each counts once', async () => {
  const venue = await TestConsole.open();
  const screen = await TestScreen.paired(venue);
  const service = `stations/${screen.id}/out-of-service`;
  await screen.isOrdered({ helpCalled: false });

  for (let again = 0; again < 3; again++) screen.report(null, { isCalling: true });
  await screen.isOrdered({ helpCalled: true });
  await listed(venue, screen, { helpCalledAt: expect.any(String) });
  expect(await venue.must(`POST stations/${screen.id}/answer`)).toMatchObject({
    helpCalledAt: null,
  });
  await screen.isOrdered({ helpCalled: false });

  await venue.refuses(400, `PUT ${service}`, { reason: '' });
  await venue.must(`PUT ${service}`, { reason: 'Pedal' });
  await venue.must(`PUT ${service}`, { reason: 'Left pedal' });
  await screen.isOrdered({ station: { outOfService: 'Left pedal' } });
  await venue.must(`DELETE ${service}`);
  await screen.isOrdered({ station: { outOfService: null } });
  expect(await faultsOf(venue)).toEqual(['Pod 1, help: null', 'Pod 1, service: Pedal']);
});

test('a loaded pod’s faults are recorded, but not a reload, an idle pod’s link or a shutdown', async () => {
  const venue = await TestConsole.open();
  const [flown, spare] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const { id } = await venue.must('POST missions', { hosts: [pod(flown, 'Wraith')] });
  await venue.must(`POST missions/${id}/load`);
  await venue.reaches(id, 'ready');
  const plugIn = async () => {
    flown.socket.connect();
    await listed(venue, flown, { health: { state: 'ready' } });
  };
  expect(
    await venue.refuses(409, `PUT stations/${flown.id}/out-of-service`, { reason: 'Smoke' }),
  ).toContain(`a pilot in mission ${id}`);

  flown.report(id, { state: 'results' });
  expect((await venue.reaches(id, 'loading')).blockers.join()).toMatch(
    /Pod 1 is .*showing .*results/,
  );
  flown.report(id, { fault: 'no such map', eggRefused: true });
  flown.report(id, { fault: 'no such map', eggRefused: true });
  flown.report(id, { fault: 'no WebGL', controls: ['Keyboard'], version: '0.0.9' });
  await listed(venue, flown, { health: { controls: ['Keyboard'], version: '0.0.9' } });

  await unplug(venue, spare);
  await venue.must(`POST stations/${flown.id}/reload`);
  await flown.hears('reload');
  await unplug(venue, flown);
  await plugIn();
  await flown.isOrdered({ assignment: { state: 'ready' } });
  await unplug(venue, flown);
  await plugIn();

  await venue.stop();
  expect(await faultsOf(venue)).toEqual([
    'Pod 1, egg: no such map',
    'Pod 1, picture: no WebGL',
    `Pod 1, link: Mission ${id} was ready`,
  ]);
});
