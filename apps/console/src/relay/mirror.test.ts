// The console's bulletins, heard by a relay's mirror with some lost on the way, on a fake clock.
import { DEFAULT_BROADCAST } from '@podbay/formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ChunkLog } from '../server/spectators/chunk-log';
import { Bulletins } from '../server/spectators/feed/bulletins';
import { FEED_VERSION } from '../server/spectators/feed/messages';
import { viewOf } from '../server/spectators/guide';
import type { Listing, Stream } from '../server/spectators/listing';
import { Mirror } from './mirror';

const STRANGER = { tuning: {}, watchingId: undefined, authorization: undefined };

function consoleOf(sender: string, more: { isPublic?: boolean; watchOpen?: boolean } = {}) {
  const { isPublic = true, watchOpen = true } = more;
  const stream = { id: sender, opening: Uint8Array.of(0), chunks: new ChunkLog() };
  const settings = DEFAULT_BROADCAST;
  const showing = { missionId: 1, bay: null, callsigns: [], scores: null, isVoid: false };
  const listing: Listing = {
    venueName: sender,
    settings,
    watchOpen,
    showings: [{ ...showing, stage: 'flying', settings, isPublic, stream }],
  };
  const bulletins = new Bulletins();
  bulletins.list(listing);
  let number = -1;
  return {
    stream,
    bulletins,
    beat(nowMs: number, version = FEED_VERSION) {
      number++;
      const bytes = Uint8Array.of(number >> 8, number);
      stream.chunks.add({ number, roomTick: 6 * number, isSnapshot: number % 50 === 0, bytes });
      const body = JSON.parse(JSON.stringify(bulletins.next(nowMs, true)));
      return { role: 'console' as const, sender, version, body };
    },
  };
}

const streamOf = ({ listing }: Mirror) => viewOf(listing, STRANGER).stream;
const newcomerOf = (stream: Stream | null) =>
  [stream?.opening, stream?.chunks.parcelAfter(null, 6)?.bytes].map((bytes) => [...(bytes ?? [])]);

test('whatever is lost, a copy never has a gap, and ends as its original', () => {
  const spell = fc.record({
    beats: fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 250 })),
    isLost: fc.boolean(),
    isAmended: fc.boolean(),
  });
  const property = fc.property(fc.array(spell, { maxLength: 5 }), (spells) => {
    const [venue, mirror] = [consoleOf('ours'), new Mirror()];
    let nowMs = 0;
    const calm = { beats: 25, isLost: false, isAmended: false };
    for (const { beats, isLost, isAmended } of [...spells, calm]) {
      if (isAmended) venue.stream.opening = Uint8Array.of(nowMs / 100 + 1, 1);
      for (let left = beats; left > 0; left--) {
        const envelope = venue.beat((nowMs += 100));
        if (isLost) continue;
        mirror.hear(envelope, nowMs);
        if (mirror.isBehind) venue.bulletins.askToCatchUp();
      }
      const kept = streamOf(mirror)?.chunks.after(null, 15) ?? [];
      expect(kept[0]?.isSnapshot ?? true).toBe(true);
      expect(kept.every(({ number }, at) => number === kept[0].number + at)).toBe(true);
    }
    expect(newcomerOf(streamOf(mirror))).toEqual(newcomerOf(venue.stream));
  });
  fc.assert(property, { seed: 12, numRuns: 30 });
});

test('any number of relays that ask cost one catch-up a second, which disturbs no other', () => {
  const [venue, mirror] = [consoleOf('ours'), new Mirror()];
  mirror.hear(venue.beat(0), 0);
  const [{ listing }, opening] = [mirror, streamOf(mirror)?.opening];
  let wholes = 0;
  for (let nowMs = 100; nowMs <= 3000; nowMs += 100) {
    venue.bulletins.askToCatchUp();
    const envelope = venue.beat(nowMs);
    if (envelope.body.excerpts[0].opening) wholes++;
    mirror.hear(envelope, nowMs);
  }
  expect(wholes).toBe(3);
  expect(mirror.listing).toBe(listing);
  expect(streamOf(mirror)?.opening).toBe(opening);
});

test.each([{ isPublic: false }, { watchOpen: false }])('with %o, no mission is sent', (more) => {
  expect(consoleOf('ours', more).beat(0).body).toMatchObject({
    notice: { showings: [] },
    excerpts: [],
  });
});

test('a console that spoke beside ours is never followed, and one that succeeds it is', () => {
  const [ours, rival, next] = ['ours', 'rival', 'next'].map((name) => consoleOf(name));
  const mirror = new Mirror();
  const heard = new Set<string>();
  let nowMs = 0;
  for (const speakers of [[ours, rival], [], [rival, ours], [rival], [rival, next]]) {
    for (const endMs = nowMs + 10_000; nowMs < endMs; nowMs += 100) {
      for (const speaker of speakers) mirror.hear(speaker.beat(nowMs), nowMs);
      heard.add(mirror.listing.venueName);
    }
  }
  expect([...heard]).toEqual(['ours', 'next']);
});

test('a relay shows nothing of another version, and says when it is cut off', () => {
  const [venue, mirror] = [consoleOf('ours'), new Mirror()];
  mirror.hear(venue.beat(0), 0);
  mirror.checkForSilence(6000);
  expect(viewOf(mirror.listing, STRANGER).guide).toMatchObject({ isCutOff: true, onAir: {} });
  mirror.hear(venue.beat(6100, '9.0.0 (wire 99)'), 6100);
  expect(viewOf(mirror.listing, STRANGER)).toMatchObject({
    guide: { closure: 'version' },
    stream: null,
  });
});
