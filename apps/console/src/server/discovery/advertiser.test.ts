// The adverts as a browser hears them, through a hub on 127.0.0.1.
import { CONSOLE_SERVICE_TYPE } from '@podbay/formats';
import { openMdns } from '@podbay/station/mdns';
import { LoopbackHub } from '@podbay/station/mdns-testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../logging/log';
import { Advertiser, type Adverts } from './advertiser';

function advertsAt(address: string): Adverts {
  return new Map([[address, { id: 'a1', name: 'North Pier', origin: `http://${address}:4100` }]]);
}

async function setUp() {
  const hub = await LoopbackHub.open();
  const lan = hub.machine();
  const warnings: string[] = [];
  const advertiser = new Advertiser(lan, createLog('warn', { write: (it) => warnings.push(it) }));
  const bonjour = await openMdns(hub.machine(), '192.0.2.20');
  onTestFinished(() => advertiser.show(new Map()).then(() => bonjour.destroy()));
  const browser = bonjour.find({ type: CONSOLE_SERVICE_TYPE });
  const heard = (): string[] => browser.services.map(({ txt }) => txt.origin);
  return { hub, opens: vi.spyOn(lan, 'transportAt'), warnings, advertiser, heard };
}

test('an advert is left alone until its address changes', async () => {
  const { hub, opens, advertiser, heard } = await setUp();
  await advertiser.show(advertsAt('192.0.2.10'));
  await advertiser.show(advertsAt('192.0.2.10'));
  await expect.poll(heard).toEqual(['http://192.0.2.10:4100']);

  await advertiser.show(advertsAt('192.0.2.11'));
  await expect.poll(heard).toEqual(['http://192.0.2.11:4100']);
  expect(opens.mock.calls).toEqual([['192.0.2.10'], ['192.0.2.11']]);
  expect(hub.members.size).toBe(2);
});

test('while the port is taken it warns once, and goes on trying', async () => {
  const { hub, opens, warnings, advertiser, heard } = await setUp();
  opens.mockResolvedValueOnce(hub.blocked()).mockResolvedValueOnce(hub.blocked());
  for (let tries = 0; tries < 3; tries++) await advertiser.show(advertsAt('192.0.2.10'));

  await expect.poll(heard).toEqual(['http://192.0.2.10:4100']);
  expect(warnings).toEqual([expect.stringMatching(/EADDRINUSE.*given http:\/\/192.0.2.10:4100/)]);
});
