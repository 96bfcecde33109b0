// Finding a console, following it, and never taking another for it.
import { expect, test } from 'vitest';
import { NORTH, SOUTH, TestKiosk } from './testing';

const MOVED = { ...NORTH, origin: 'http://192.0.2.11:4100' };
const secretOf = (kiosk: TestKiosk): string => new URL(kiosk.station.url).hash;

async function foundNorth(): Promise<TestKiosk> {
  const kiosk = new TestKiosk();
  kiosk.serve(NORTH);
  await kiosk.start();
  await kiosk.advertise(NORTH);
  await kiosk.pass(3);
  return kiosk;
}

test('a new kiosk takes the only console on the LAN, in a browser that trusts it', async () => {
  const kiosk = await foundNorth();
  expect(kiosk.desktop.trust).toEqual({ origin: NORTH.origin, keyHash: null });
  expect(kiosk.station.url).toContain(`${NORTH.origin}/station`);
});

test('it asks when there are two, and explains a bad address', async () => {
  const kiosk = new TestKiosk();
  kiosk.serve(SOUTH);
  await kiosk.start();
  await kiosk.advertise(NORTH);
  await kiosk.pass(1);
  await kiosk.advertise(NORTH, SOUTH);
  await kiosk.pass(10);
  await kiosk.request({ type: 'connect', url: 'south pier' });
  expect(kiosk.view).toEqual({
    page: 'console',
    current: null,
    found: [NORTH, SOUTH].map(({ name, origin }) => ({ name, url: origin })),
    error: expect.stringContaining('"south pier" is not'),
  });
  await kiosk.request({ type: 'connect', url: SOUTH.origin });
  expect(kiosk.station.url).toContain(SOUTH.origin);
});

test('it follows its console to a new address with its pairing, once the old one is silent', async () => {
  const kiosk = await foundNorth();
  const { station } = kiosk;
  const secret = secretOf(kiosk);
  kiosk.serve(MOVED);
  await kiosk.advertise(SOUTH, MOVED);
  await kiosk.pass(30);
  kiosk.unplug(NORTH);
  await kiosk.pass(2);
  expect(kiosk.station).toBe(station);
  await kiosk.pass(4);
  expect(kiosk.station.url).toBe(`${MOVED.origin}/station?slot=kiosk${secret}`);
});

test('it does not follow another console, nor an advert that its address belies', async () => {
  const kiosk = await foundNorth();
  kiosk.unplug(NORTH);
  kiosk.serve(SOUTH);
  await kiosk.advertise(SOUTH, { ...NORTH, origin: SOUTH.origin });
  await kiosk.pass(30);
  expect(kiosk.station.url).toContain(NORTH.origin);
});

test('a different console at its address needs staff, and never gets the first one’s secret', async () => {
  const kiosk = new TestKiosk();
  kiosk.serve(NORTH);
  await kiosk.start(NORTH.origin);
  const secret = secretOf(kiosk);
  const accept = async (): Promise<void> => {
    await kiosk.pressStaffKey();
    await kiosk.request({ type: 'connect', url: NORTH.origin });
  };
  await kiosk.stop();
  kiosk.serve({ ...SOUTH, origin: NORTH.origin });
  await kiosk.start(NORTH.origin);
  expect(kiosk.view).toMatchObject({ trouble: { kind: 'stranger', name: 'South Pier' } });
  expect(kiosk.desktop.stations).toEqual([]);

  await accept();
  expect(secretOf(kiosk)).not.toBe(secret);
  kiosk.serve(NORTH);
  await accept();
  expect(secretOf(kiosk)).toBe(secret);
});

test('staff trust a certificate by its fingerprint, and a new key asks again', async () => {
  const kiosk = new TestKiosk();
  const secure = { ...NORTH, origin: 'https://192.0.2.10:4100' };
  kiosk.serve(secure, { fingerprint: 'AA', keyHash: 'a', isVouchedFor: false });
  await kiosk.start(secure.origin);
  await kiosk.pressStaffKey();
  await kiosk.request({ type: 'trust', fingerprint: 'BB' });
  expect(kiosk.view).toMatchObject({
    trouble: { kind: 'certificate', fingerprint: 'AA' },
    error: expect.stringContaining('has changed'),
  });
  await kiosk.request({ type: 'trust', fingerprint: 'AA' });
  expect(kiosk.desktop.trust).toEqual({ origin: secure.origin, keyHash: 'a' });
  expect(kiosk.station.url).toContain(secure.origin);

  await kiosk.stop();
  kiosk.serve(secure, { fingerprint: 'BB', keyHash: 'b', isVouchedFor: true });
  await kiosk.start(secure.origin);
  expect(kiosk.view).toMatchObject({ trouble: { kind: 'certificate', fingerprint: 'BB' } });
});
