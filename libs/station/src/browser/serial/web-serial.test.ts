import { expect, test } from 'vitest';
import { findPort, idOf, type SerialPort } from './web-serial';

const adapter = (usbProductId: number) =>
  ({ getInfo: () => ({ usbVendorId: 0x403, usbProductId }) }) as SerialPort;
const [other, rio, sign] = [adapter(1), adapter(2), adapter(2)];
const [rioId, signId] = [idOf(rio, [other, rio, sign]), idOf(sign, [other, rio, sign])];

test('a port is found again by its model, and by its order among those', () => {
  expect(findPort(rioId, [rio, sign, other], { id: signId, port: null })).toBe(rio);
  expect(findPort(signId, [rio, sign, other], { id: rioId, port: null })).toBe(sign);
  expect(findPort(signId, [other, sign], { id: null, port: null })).toBe(sign);
  expect(findPort(signId, [other], { id: null, port: null })).toBeUndefined();
});

test('an unplugged line never takes its neighbour’s port, and gets its own back in any order', () => {
  expect(findPort(rioId, [sign], { id: signId, port: sign })).toBeUndefined();
  expect(findPort(rioId, [sign], { id: signId, port: null })).toBeUndefined();
  expect(findPort(rioId, [sign, rio], { id: signId, port: sign })).toBe(rio);
});
