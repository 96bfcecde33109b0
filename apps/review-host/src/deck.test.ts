import { writeSpool } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { bookmarkShelf } from './bookmark';
import { PAUSE_PATIENCE_SECONDS } from './debrief-queue';
import { Deck } from './deck';

let spool: Uint8Array<ArrayBuffer>;
let stored: Map<string, string>;
let read: (missionId: number) => Promise<Uint8Array>;
let wallMs: number;

function openPage(slot = 'review-1'): Deck {
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => void stored.set(key, value),
  };
  return new Deck({ read: (id) => read(id) }, bookmarkShelf(storage, slot), () => wallMs);
}

/** Lets time go by, with the deck looked at each second as its page does. */
async function pass(deck: Deck, seconds: number): Promise<void> {
  for (let second = 0; second < seconds; second++) {
    wallMs += 1000;
    await deck.advance();
  }
}

beforeAll(async () => {
  const mission = missionOf([{ bot: 'veteran' }, { bot: 'veteran' }], { length: 60 });
  spool = Uint8Array.from(await writeSpool(simulate(mission)));
});

beforeEach(() => {
  stored = new Map();
  read = () => Promise.resolve(spool);
  wallMs = 0;
});

it('plays each new debrief, and is not disturbed by other orders', async () => {
  const deck = openPage();
  await deck.follow(null);
  expect(deck.playing.value).toBeNull();
  await deck.follow(4);
  await deck.openMission(2);
  await deck.follow(4);
  expect([deck.playing.value?.missionId, deck.queue.waiting.value]).toEqual([2, []]);
  await deck.advance();
  await pass(deck, 21);
  await deck.follow(5);
  expect(deck.playing.value?.missionId).toBe(5);
});

it('keeps missions that end during a debrief waiting, until it and its result have been seen', async () => {
  const deck = openPage();
  await deck.follow(4);
  deck.playing.value?.replay.now();
  await pass(deck, 30);
  await deck.follow(5);
  await deck.follow(6);
  await pass(deck, 30 + 19);
  expect([deck.playing.value?.missionId, deck.queue.waiting.value]).toEqual([4, [5, 6]]);
  await pass(deck, 2);
  expect([deck.playing.value?.missionId, deck.queue.waiting.value]).toEqual([5, [6]]);

  await deck.openMission(6);
  deck.playing.value?.replay.now();
  expect([deck.queue.waiting.value, deck.isDebriefing]).toEqual([[], true]);
  await pass(deck, 60 + 21);
  expect(deck.isDebriefing).toBe(false);
});

it('waits for a debrief that is paused, but not for one that has been left', async () => {
  const deck = openPage();
  await deck.openMission(2, { tick: 900, speed: 1, paused: true });
  for (const missionId of [3, 4, 5, 6]) await deck.follow(missionId);
  await pass(deck, PAUSE_PATIENCE_SECONDS - 1);
  expect([deck.playing.value?.missionId, deck.queue.waiting.value]).toEqual([2, [4, 5, 6]]);
  await pass(deck, 1);
  expect(deck.playing.value?.missionId).toBe(4);
});

it('starts a replay when it is first drawn, and ends on its final', async () => {
  const deck = openPage();
  await deck.follow(1);
  const replay = deck.playing.value?.replay;
  wallMs += 6000;
  expect(replay?.now()).toMatchObject({ tick: 0, phase: 'running' });
  wallMs += 61_000;
  expect(replay?.now()).toMatchObject({ tick: 3600, phase: 'ending' });
  expect(replay).toMatchObject({ speed: 1, result: { isFinal: true } });
  expect(replay?.kills.length).toBe(
    replay?.result.scores.reduce((sum, row) => sum + row.deaths, 0),
  );
});

it('comes back to its own bookmark after a reload, unless there is a newer debrief', async () => {
  const cue = { tick: 900, speed: 2, paused: true };
  const deck = openPage();
  await deck.follow(4);
  await deck.openMission(2, cue);
  deck.leaveBookmark();

  const [reloaded, neighbour, later] = [openPage(), openPage('review-2'), openPage()];
  await Promise.all([reloaded.follow(4), neighbour.follow(4), later.follow(5)]);
  expect(reloaded.playing.value?.replay.clock.read()).toEqual(cue);
  expect([reloaded, neighbour, later].map(({ playing }) => playing.value?.missionId)).toEqual([
    2, 4, 5,
  ]);
});

it('keeps what is playing when a file is no spool', async () => {
  const deck = openPage();
  await deck.follow(1);
  await deck.openFile(new File(['hello'], 'notes.txt'));
  expect(deck.failure.value).toEqual({ message: 'notes.txt: this is not a spool', retry: null });
  expect(deck.playing.value?.missionId).toBe(1);
});

it('opens a cut spool as far as the cut, with no final', async () => {
  const deck = openPage();
  await deck.openFile(new File([spool.subarray(0, spool.length * 0.7)], 'cut.spl'));
  const replay = deck.playing.value?.replay;
  expect(replay).toMatchObject({ complete: false, result: { isFinal: false } });
  expect(replay?.clock.endTick).toBeLessThan(3600);
});

it('stands still at a cut, which silences it, until it is played again', async () => {
  const deck = openPage();
  await deck.openFile(new File([spool.subarray(0, spool.length * 0.7)], 'cut.spl'));
  const replay = deck.playing.value?.replay;
  replay?.now();
  expect(replay?.speed).toBe(1);
  wallMs += 61_000;
  expect(replay?.speed).toBe(0);
  replay?.clock.toggle();
  expect(replay?.speed).toBe(1);
});

it('can try a failed fetch again', async () => {
  const deck = openPage();
  read = () => Promise.reject(new Error('No link.'));
  await deck.follow(3);
  expect(deck.failure.value?.message).toBe('Mission 3 could not be opened. No link.');
  read = () => Promise.resolve(spool);
  await deck.failure.value?.retry?.();
  expect([deck.playing.value?.missionId, deck.failure.value]).toEqual([3, null]);
});

it('plays the last one asked for, whichever arrives last', async () => {
  const deck = openPage();
  let arrive: ((bytes: Uint8Array) => void) | undefined;
  read = () => new Promise((resolve) => (arrive = resolve));
  const slow = deck.openMission(1);
  await deck.openFile(new File([spool], 'quick.spl'));
  arrive?.(spool);
  await slow;
  expect(deck.playing.value?.replay.name).toBe('quick.spl');
});
