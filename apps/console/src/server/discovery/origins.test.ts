// Where a console advertises, for each `--host`.
import { lanOf } from '@podbay/station/mdns';
import { expect, test } from 'vitest';
import { originsOf } from './origins';

const machine = lanOf(() => ({
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  office: [{ address: '198.51.100.7', family: 'IPv4', internal: false }],
  pods: [
    { address: '2001:db8::10', family: 'IPv6', internal: false },
    { address: '192.0.2.10', family: 'IPv4', internal: false },
  ],
}));
const OFFICE = { address: '198.51.100.7', origin: 'http://198.51.100.7:4100' };
const PODS = { address: '192.0.2.10', origin: 'http://192.0.2.10:4100' };

test.each([
  ['127.0.0.1', []],
  ['::1', []],
  ['192.0.2.10', [PODS]],
  ['0.0.0.0', [OFFICE, PODS]],
  ['::', [OFFICE, PODS]],
])('serving %s', (address, origins) => {
  const bound = { address, family: 'IPv4', port: 4100 };
  expect(originsOf(bound, undefined, machine.addresses())).toEqual(origins);
});
