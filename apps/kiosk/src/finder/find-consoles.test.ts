// The search, with real mDNS packets that go through a hub on 127.0.0.1.
import { CONSOLE_SERVICE_TYPE, type ConsoleAdvert } from '@podbay/formats';
import { openMdns, type Lan } from '@podbay/station/mdns';
import { LoopbackHub } from '@podbay/station/mdns-testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findConsoles } from './find-consoles';

const NORTH = { id: 'a1', name: 'North Pier', origin: 'http://192.0.2.10:4100' };
const SOUTH = { id: 'b2', name: 'Süd = 2.0', origin: 'https://south.example' };
const PATIENCE = { timeout: 30_000, interval: 10 };

/** Gives a function that cuts its power. */
async function advertise(hub: LoopbackHub, name: string, txt: object): Promise<() => void> {
  const bonjour = await openMdns(hub.machine(), '192.0.2.10');
  bonjour.publish({ type: CONSOLE_SERVICE_TYPE, name, port: 4100, txt, probe: false });
  onTestFinished(() => bonjour.destroy());
  return () => bonjour.destroy();
}

function search(lan: Lan, roundMs = 15): { told: ConsoleAdvert[][]; stop: () => void } {
  const told: ConsoleAdvert[][] = [];
  const stop = findConsoles((consoles) => told.push(consoles), { lan, roundMs });
  onTestFinished(stop);
  return { told, stop };
}

test('it finds consoles that start before it and after, and forgets one that falls silent', async () => {
  const hub = await LoopbackHub.open();
  const cutNorth = await advertise(hub, 'north', NORTH);
  const { told, stop } = search(hub.machine('192.0.2.20'));
  await expect.poll(() => told.at(-1), PATIENCE).toEqual([NORTH]);

  await advertise(hub, 'south', { ...SOUTH, origin: 'https://South.example:443' });
  await expect.poll(() => told.at(-1), PATIENCE).toEqual(expect.arrayContaining([NORTH, SOUTH]));
  cutNorth();
  await expect.poll(() => told.at(-1), PATIENCE).toEqual([SOUTH]);

  stop();
  await expect.poll(() => hub.members.size, PATIENCE).toBe(1);
});

test('it outwaits a network that is not up, and a port that is taken', async () => {
  const hub = await LoopbackHub.open();
  await advertise(hub, 'north', NORTH);
  const lan = hub.machine('192.0.2.20');
  vi.spyOn(lan, 'addresses').mockReturnValueOnce([]);
  vi.spyOn(lan, 'transportAt').mockResolvedValueOnce(hub.blocked());
  const { told } = search(lan);
  await expect.poll(() => told.at(-1), PATIENCE).toEqual([NORTH]);
});

test('it passes over noise, and adverts that name no origin of a console', async () => {
  const hub = await LoopbackHub.open();
  const origins = ['file:///etc', 'javascript:0', 'http://a@b.example', `${NORTH.origin}/x`, ''];
  for (const [at, origin] of origins.entries()) await advertise(hub, `${at}`, { ...SOUTH, origin });
  await advertise(hub, 'nameless', { id: 'c3', origin: SOUTH.origin });
  await advertise(hub, 'north', NORTH);
  const { told } = search(hub.machine('192.0.2.20'), PATIENCE.timeout);
  await expect.poll(() => told.length, PATIENCE).toBeGreaterThan(0);

  hub.repeat(Buffer.from('not a packet'));
  await advertise(hub, 'last', { ...NORTH, id: 'd4' });
  await expect.poll(() => told.at(-1), PATIENCE).toContainEqual({ ...NORTH, id: 'd4' });
  expect(new Set(told.flat().map(({ id }) => id))).toEqual(new Set(['a1', 'd4']));
});
