import { expect, it } from 'vitest';
import { replayWarningOf } from './replay-link';

const LAN = 'http://192.0.2.10:4100';

function warningFor(venueAddress: string | null, lanUrls: string[]): string | null {
  const linkBase = venueAddress ?? lanUrls[0] ?? 'http://127.0.0.1:4100';
  return replayWarningOf({ linkBase, lanUrls, venueAddress }, '4100');
}

it('trusts an address on the network, or one that may be a proxy', () => {
  expect(warningFor(null, [LAN])).toBeNull();
  expect(warningFor('https://pods.example', [])).toBeNull();
});

it('says what to do about one that no phone can reach', () => {
  expect(warningFor(null, [])).toContain('--host');
  expect(warningFor(LAN, [])).toContain('--host');
  expect(warningFor('http://localhost:4100', [LAN])).toContain('In Settings');
  expect(warningFor('http://[::1]:4100', [LAN])).toContain('In Settings');
});
