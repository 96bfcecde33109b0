// A console's shipper and its relays' depots, on a fake clock.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { PIECE_BYTES } from '../server/spectators/feed/messages';
import { Shipper } from '../server/spectators/feed/shipper';
import { Depot } from './depot';

function assetOf(words: string, bytes: number) {
  const data = Buffer.alloc(bytes, words);
  return { data, bytes, sha256: createHash('sha256').update(data).digest('hex') };
}

const [large, small, secret] = [
  assetOf('a large one', 2.5 * PIECE_BYTES),
  assetOf('small', 90),
  assetOf("a drill's", 90),
];

function venueOf(held = new Map([large, small, secret].map((each) => [each.sha256, each.data]))) {
  const shipper = new Shipper(
    async (sha256) => held.get(sha256) ?? null,
    (sha256) => sha256 !== secret.sha256,
  );
  let nowMs = 0;
  return {
    held,
    has: (depot: Depot, { sha256 }: typeof small) => depot.find(sha256, nowMs)?.toString('hex'),
    /** Gives how many pieces were sent. */
    async run(beats: number, depots: Depot[], isLost: (beat: number) => boolean = () => false) {
      let sent = 0;
      for (let beat = 0; beat < beats; beat++) {
        for (const depot of depots) shipper.ask(depot.wanted(nowMs));
        const pieces = await shipper.next((nowMs += 100));
        sent += pieces.length;
        if (isLost(beat)) continue;
        for (const depot of depots) for (const piece of pieces) depot.take(piece, nowMs);
      }
      return sent;
    },
  };
}

function depotOf(...cards: (typeof small)[]): Depot {
  const depot = new Depot();
  depot.stock(cards);
  return depot;
}

test('an asset is sent once for all relays and all missions, and served only while it is named', async () => {
  const venue = venueOf();
  const depots = [depotOf(large, small), depotOf(large, small)];
  expect(venue.has(depots[0], large)).toBe('coming');
  expect(await venue.run(20, depots)).toBe(4);
  for (const depot of depots) expect(venue.has(depot, large)).toBe(large.data.toString('hex'));

  depots[0].stock([]);
  expect(venue.has(depots[0], small)).toBeUndefined();
  depots[0].stock([small]);
  expect(await venue.run(20, depots)).toBe(0);
  expect(venue.has(depots[0], small)).toBe(small.data.toString('hex'));
});

test('a lost piece is sent again, and one that is not for the public never is', async () => {
  const [venue, depot] = [venueOf(), depotOf(secret, large)];
  await venue.run(30, [depot], (beat) => beat === 1);
  expect(venue.has(depot, large)).toBe(large.data.toString('hex'));
  expect(venue.has(depot, secret)).toBe('coming');
});

test('an asset that the console lacks or has damaged is not served, until it is put back', async () => {
  const venue = venueOf(new Map([[large.sha256, Buffer.alloc(large.bytes)]]));
  const depot = depotOf(small, large);
  await venue.run(20, [depot]);
  expect([venue.has(depot, small), venue.has(depot, large)]).toEqual([undefined, undefined]);
  for (const { sha256, data } of [small, large]) venue.held.set(sha256, data);
  await venue.run(320, [depot]);
  expect(venue.has(depot, small)).toBe(small.data.toString('hex'));
  expect(venue.has(depot, large)).toBe(large.data.toString('hex'));
});
