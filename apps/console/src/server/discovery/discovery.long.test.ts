// A real console's id, and its adverts. It listens on 127.0.0.1, and its LAN is a hub on 127.0.0.1.
import { CONSOLE_SERVICE_TYPE, consoleIdentitySchema, type ConsoleIdentity } from '@podbay/formats';
import { openMdns } from '@podbay/station/mdns';
import { LoopbackHub } from '@podbay/station/mdns-testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, TestConsole } from '../testing/test-console';

async function identityOf(venue: TestConsole): Promise<ConsoleIdentity> {
  return consoleIdentitySchema.parse((await venue.call('GET discovery', undefined, {})).body);
}

test("anyone may ask for a console's id, which is its own and outlasts a restart", async () => {
  const [venue, other] = [await TestConsole.open(), await TestConsole.open()];
  const { id } = await identityOf(venue);
  expect((await identityOf(other)).id).not.toBe(id);

  await venue.must('PUT venue', { venueName: 'North Pier', venueAddress: null });
  await venue.stop();
  await venue.start();
  expect(await identityOf(venue)).toEqual({ id, name: 'North Pier' });
});

test('it advertises only beyond loopback, follows its name, and withdraws as it stops', async () => {
  const hub = await LoopbackHub.open();
  const lan = hub.machine('192.0.2.10');
  const [looks, opens] = [vi.spyOn(lan, 'addresses'), vi.spyOn(lan, 'transportAt')];
  const venue = await TestConsole.open({ lan });
  await eventually(() => expect(looks).toHaveBeenCalled());
  const { id } = await identityOf(venue);
  expect(opens).not.toHaveBeenCalled();

  const bonjour = await openMdns(hub.machine(), '192.0.2.20');
  onTestFinished(() => bonjour.destroy());
  const browser = bonjour.find({ type: CONSOLE_SERVICE_TYPE });
  const everywhere = { address: '0.0.0.0', family: 'IPv4', port: 4100 };
  vi.spyOn(venue.app.getHttpServer(), 'address').mockReturnValue(everywhere);
  for (const name of ['North Pier', '北の桟橋 = 1.0']) {
    await venue.must('PUT venue', { venueName: name, venueAddress: null });
    const txt = { id, name, origin: 'http://192.0.2.10:4100' };
    await eventually(() => expect(browser.services).toMatchObject([{ port: 4100, txt }]));
  }

  await venue.stop();
  await eventually(() => expect(browser.services).toEqual([]));
  expect(hub.members.size).toBe(1);
});
