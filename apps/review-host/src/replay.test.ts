import { writeSpool } from '@podbay/formats';
import { Playback, scoreLinesOf, toTicks } from '@podbay/sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Replay } from './replay';
import { BRAWL } from './player/testing';

const bytes = await writeSpool(BRAWL);
const open = (spool: Uint8Array) => new Replay(spool, 'a.spl', () => 0);
const whole = open(bytes);
const { playback } = whole;

/** The packets that it holds, each mech as it is drawn, and any gait that one is still leaving. */
function pictureOf({ world, mission }: Playback, tick: number) {
  const mechs = world.mechsAt(tick).map(({ seat, ...presence }) => [seat.index, presence]);
  const leaving = mission.seats.map(({ index }) => {
    const before = world.replicant(index)?.gaitBefore;
    return before && tick - before.untilTick < toTicks(1) ? before : null;
  });
  const toNanometres = (_: string, value: unknown) =>
    typeof value === 'number' ? Math.round(value * 1e9) : value;
  return JSON.stringify([world.snapshot(tick), mechs, leaving], toNanometres);
}

it('gives the same world after any seeks as playing from the start does', () => {
  const anywhere = fc
    .integer({ min: 0, max: 4 * playback.endTick })
    .map((quarters) => quarters / 4);
  const byASnapshot = fc
    .tuple(fc.constantFrom(...playback.spool.blocks), fc.integer({ min: -1, max: 12 }))
    .map(([{ startTick }, after]) => Math.max(0, startTick + after));
  const journeys = fc.sample(fc.array(fc.oneof(anywhere, byASnapshot), { minLength: 8 }), {
    seed: 1,
    numRuns: 8,
  });

  const stops = new Set(journeys.flat());
  const played = new Map<number, string>();
  const playing = new Playback(playback.spool, playback.mission);
  for (let tick = 0; tick <= playback.lastTick; tick += 0.25) {
    playing.seek(tick);
    if (stops.has(tick)) played.set(tick, pictureOf(playing, tick));
  }
  for (const tick of journeys.flat()) {
    playback.seek(tick);
    expect(pictureOf(playback, tick), `tick ${tick}`).toBe(played.get(tick));
  }
});

it('has a line for every point, and each kill and death at its moment', () => {
  const { result, world } = whole;
  const lines = scoreLinesOf(playback);
  for (const { index, callsign } of world.mission.seats) {
    const own = lines.filter(({ seat }) => seat === index);
    expect(result.scores.find(({ name }) => name === callsign)).toMatchObject({
      score: own.reduce((sum, { points }) => sum + points, 0),
      kills: own.filter(({ reason }) => reason === 'kill').length,
    });
  }
  const kills = lines.filter(({ reason }) => reason === 'kill');
  expect(kills.length).toBeGreaterThan(0);
  for (const { tick, seat, words } of kills) {
    playback.seek(tick);
    const kill = playback.world.eventsOf('kill').findLast(({ killer }) => killer === seat);
    expect([kill?.tick, `Destroyed ${world.mission.seats[kill?.seat ?? -1]?.callsign}`]).toEqual([
      tick,
      words,
    ]);
  }
  for (const { words } of lines.filter(({ reason }) => reason === 'damage'))
    expect(words).toMatch(/^Hit \S/);
});

describe('a spool', () => {
  const middle = bytes.length - 6000;

  it('that is whole needs no notice', () => {
    expect(whole.notice).toBeNull();
  });

  it.each([
    ['cut short', bytes.slice(0, middle), /^This spool is incomplete: .* to the cut, at 0:\d\d\.$/],
    [
      'damaged',
      bytes.with(middle, ~(bytes[middle] ?? 0)),
      /^This spool is damaged: .* damage, at 0:\d\d/,
    ],
  ])('that is %s plays as far as it can, and says so', (_, flawed, notice) => {
    const replay = open(flawed);
    const { endTick } = replay.clock;
    expect(replay.notice).toMatch(notice);
    expect(replay.result.isFinal).toBe(false);
    expect(endTick).toBeLessThan(playback.endTick);
    for (const each of [playback, replay.playback]) each.seek(endTick - 1);
    expect(pictureOf(replay.playback, endTick - 1)).toBe(pictureOf(playback, endTick - 1));
  });

  it('that has lost only its last bytes says that the whole mission plays', () => {
    expect(open(bytes.slice(0, -4)).notice).toMatch('incomplete: the cut comes after the result');
  });

  it('whose recording stopped before the result is incomplete, though its file is whole', async () => {
    const stopped = await writeSpool({ ...BRAWL, blocks: BRAWL.blocks.slice(0, 2) });
    expect(open(stopped).notice).toMatch('it plays up to the cut, at 0:');
  });
});
