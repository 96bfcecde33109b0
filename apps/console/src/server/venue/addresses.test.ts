import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { linkBaseOf, urlsOf } from './addresses';

const LINK = { netmask: '', mac: '', cidr: null, scopeid: 0 };
const interfaces: Record<string, NetworkInterfaceInfo[]> = {
  lo: [{ ...LINK, address: '127.0.0.1', family: 'IPv4', internal: true }],
  eth0: [
    { ...LINK, address: '192.0.2.10', family: 'IPv4', internal: false },
    { ...LINK, address: 'fe80::1', family: 'IPv6', internal: false },
  ],
};

test.each([
  ['127.0.0.1', 'http://127.0.0.1:4100', []],
  ['::1', 'http://[::1]:4100', []],
  ['0.0.0.0', 'http://127.0.0.1:4100', ['http://192.0.2.10:4100']],
  ['192.0.2.10', 'http://192.0.2.10:4100', ['http://192.0.2.10:4100']],
])('a console that listens on %s is at %s', (address, url, lanUrls) => {
  expect(urlsOf({ address, port: 4100, family: '' }, undefined, interfaces)).toEqual({
    url,
    lanUrls,
  });
});

test.each([
  [null, 'https://192.0.2.10:4100'],
  ['http://hangar.example:4100/', 'https://hangar.example:4100'],
  ['http://proxy.example:8080', 'http://proxy.example:8080'],
])('with TLS and the venue address %s, links start with %s', (venueAddress, base) => {
  const urls = { url: 'https://127.0.0.1:4100', lanUrls: ['https://192.0.2.10:4100'] };
  expect(linkBaseOf(urls, venueAddress)).toBe(base);
});
