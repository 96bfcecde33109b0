import { itemAt } from '@podbay/formats';
import fc from 'fast-check';
import { assert, expect, it } from 'vitest';
import { StagedMission } from '../director/testing';
import type { Playback } from '../playback/playback';
import { toSeconds, toTicks } from '../time';
import { scoresOf } from '../world/scores';
import { debriefReel, pilotReel } from './cuts';
import type { Reel } from './reel';
import type { Segment } from './segments';

interface Script {
  humans: number;
  bots: number;
  kills: { seconds: number; killer: number; victim: number }[];
  /** The spool is cut short if this is under a minute. */
  untilSeconds: number;
}

const scripts = fc.record<Script>({
  humans: fc.oneof(fc.integer({ min: 1, max: 8 }), fc.constant(32)),
  bots: fc.nat(3),
  kills: fc.array(
    fc.record({ seconds: fc.integer({ min: 1, max: 59 }), killer: fc.nat(), victim: fc.nat() }),
    { maxLength: 30, size: 'max' },
  ),
  untilSeconds: fc.oneof(fc.constant(60), fc.integer({ min: 2, max: 59 })),
});

/** Nobody lands a hit but in these kills, and a victim drops again at once. */
function flown({ humans, bots, kills, untilSeconds }: Script): Playback {
  const pilots = Math.min(32, humans + bots);
  const staged = new StagedMission(pilots, (seat) => (seat < humans ? {} : { bot: 'veteran' }));
  for (const { seconds, killer, victim } of kills.toSorted((a, b) => a.seconds - b.seconds)) {
    const [by, of] = [killer % pilots, victim % pilots];
    if (by === of || seconds >= untilSeconds) continue;
    staged.kill(seconds, by, of);
    staged.drop(seconds, of, { x: 100 * of, z: 1900 });
  }
  staged.at(untilSeconds);
  return staged.playback();
}

function segmentsOf<Kind extends Segment['kind']>(reel: Reel, kind: Kind) {
  return reel.segments.filter((each): each is Segment & { kind: Kind } => each.kind === kind);
}

const DUEL: Script = {
  humans: 3,
  bots: 0,
  kills: [
    { seconds: 20, killer: 0, victim: 1 },
    { seconds: 45, killer: 1, victim: 0 },
  ],
  untilSeconds: 60,
};

it('keeps to the length and the running order, with a moment for every human', () => {
  const promises = (script: Script, seconds: number): void => {
    const reel = debriefReel(flown(script), { seconds });
    expect(reel.seconds).toBeLessThanOrEqual(seconds);
    expect(reel.segments.map(({ kind }) => kind).join(' ')).toMatch(
      /^title line-up (clip )+(awards )*ranking$/,
    );
    const moments = segmentsOf(reel, 'clip').map(({ highlight }) => highlight);
    const ticks = moments.map(({ tick }) => tick);
    expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
    for (let seat = 0; seat < script.humans; seat++) {
      const hasKilled = reel.playback.world.latest('standing', seat)?.kills !== 0;
      const kinds = moments.filter((moment) => moment.seat === seat).map(({ kind }) => kind);
      expect(kinds).toContain(hasKilled ? 'kill' : 'survival');
    }
  };
  const lengths = fc.double({ min: 20, max: 600, noNaN: true });
  fc.assert(fc.property(scripts, lengths, promises), { seed: 1, numRuns: 12 });
});

it('shows each of 32 humans for some seconds in three minutes, and is shorter for a short mission', () => {
  const kills = Array.from({ length: 31 }, (_, seat) => {
    return { seconds: 10 + seat, killer: seat, victim: (seat + 5) % 31 };
  });
  const crowd = debriefReel(flown({ ...DUEL, humans: 32, kills }), { seconds: 180 });
  const clips = segmentsOf(crowd, 'clip');
  expect(clips).toHaveLength(32);
  expect(Math.min(...clips.map(({ ticks }) => toSeconds(ticks)))).toBeGreaterThan(3);
  expect(crowd.seconds).toBeGreaterThan(175);
  expect(debriefReel(flown(DUEL), { seconds: 180 }).seconds).toBeLessThan(60);
});

it('slows down through a kill, and nowhere else, without skipping any of the clip', () => {
  const reel = debriefReel(flown(DUEL), { seconds: 180 });
  for (const { highlight, startTick, ticks } of segmentsOf(reel, 'clip')) {
    const instants = Array.from({ length: ticks }, (_, at) =>
      reel.at(toSeconds(startTick + at + 0.5)),
    );
    const played = instants.reduce((sum, { speed }) => sum + speed, highlight.fromTick);
    expect(played).toBeCloseTo(highlight.untilTick);
    expect(instants.at(-1)?.tick).toBeCloseTo(highlight.untilTick - 0.5);
    const atMoment = instants.find(({ tick }) => tick >= highlight.tick);
    expect(atMoment?.speed).toBe(highlight.kind === 'kill' ? 1 / 3 : 1);
  }
});

it('has the same picture at a time, whether it was played to or sought', () => {
  const [played, sought] = [0, 1].map(() => debriefReel(flown(DUEL), { seconds: 60 })) as [
    Reel,
    Reel,
  ];
  const times = Array.from({ length: 7 * played.seconds }, (_, frame) => frame / 7);
  const pictures = times.map((seconds) => played.pictureAt(seconds));
  for (let frame = times.length - 1; frame >= 0; frame -= 13)
    expect(sought.pictureAt(itemAt(times, frame))).toEqual(pictures[frame]);
  expect(new Set(pictures.map(({ subject }) => subject))).toEqual(new Set([null, 0, 1, 2]));
});

it('films a pilot whose pod fell silent while they were still there', () => {
  const staged = new StagedMission(2);
  const standing = staged.at(4).latest('standing', 1);
  assert(standing);
  const tick = toTicks(4);
  const packets = [{ ...standing, tick, status: 'withdrawn' as const }];
  staged.frames.push({ kind: 'batch', tick, packets });
  staged.at(60);
  const reel = debriefReel(staged.playback(), { seconds: 180 });
  const clip = segmentsOf(reel, 'clip').find(({ highlight }) => highlight.seat === 1);
  assert(clip);
  expect(reel.pictureAt(toSeconds(clip.startTick) + 1).subject).toBe(1);
});

it('prefers a kill that its pilot lived to see', () => {
  const staged = new StagedMission(4);
  staged.kill(10, 0, 1);
  staged.kill(12, 2, 0);
  staged.kill(14, 0, 3);
  staged.kill(15, 0, 2);
  staged.at(60);
  const reel = debriefReel(staged.playback(), { seconds: 30 });
  const own = segmentsOf(reel, 'clip').filter(({ highlight }) => highlight.seat === 0);
  expect(own.map(({ highlight }) => highlight.accolade)).toEqual(['First blood']);
});

it('ends on the console’s result when it has one, at the same times, and says where a spool is cut', () => {
  const playback = flown({ ...DUEL, untilSeconds: 50 });
  const plain = debriefReel(playback, { seconds: 180 });
  const scores = scoresOf(playback.world).map((row) => ({ ...row, score: 50, adjustment: 50 }));
  const official = debriefReel(playback, { seconds: 180, scores, isVoid: true });
  expect(plain.segments.at(-1)).toMatchObject({ result: { isFinal: false, cutSeconds: 50 } });
  expect(official.segments.at(-1)).toMatchObject({
    result: { scores, isVoid: true, isFinal: true, cutSeconds: 50 },
  });
  expect(official.segments.slice(0, -1)).toEqual(plain.segments.slice(0, -1));
});

it('makes room for promotions among the closing cards, and leaves the clips and the length alone', () => {
  const playback = flown(DUEL);
  const promotions = [{ callsign: 'Ace', rank: { title: 'Podhand', renown: 20, insignia: null } }];
  for (const seconds of [30, 180]) {
    const plain = debriefReel(playback, { seconds });
    const promoted = debriefReel(playback, { seconds, promotions });
    expect(promoted.segments.slice(-2)).toMatchObject([
      { kind: 'promotions', promotions },
      { kind: 'ranking', result: { promotions } },
    ]);
    expect(promoted.ticks).toBe(plain.ticks);
    expect(segmentsOf(promoted, 'clip')).toEqual(segmentsOf(plain, 'clip'));
  }
  const voided = debriefReel(playback, { seconds: 180, promotions, isVoid: true });
  expect(segmentsOf(voided, 'promotions')).toEqual([]);
});

it('makes any pilot a reel of their own moments, a minute long at most', () => {
  const promises = (script: Script, choice: number): void => {
    const seat = choice % script.humans;
    const reel = pilotReel(flown(script), seat);
    expect(reel.seconds).toBeLessThanOrEqual(60);
    expect(reel.segments.map(({ kind }) => kind).join(' ')).toMatch(
      /^pilot-title (clip )+pilot-record$/,
    );
    for (const { highlight } of segmentsOf(reel, 'clip')) expect(highlight.seat).toBe(seat);
  };
  fc.assert(fc.property(scripts, fc.nat(), promises), { seed: 2, numRuns: 4 });
  expect(segmentsOf(pilotReel(flown(DUEL), 2), 'clip')).toHaveLength(3);
});
