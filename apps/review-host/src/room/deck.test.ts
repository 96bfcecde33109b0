import { DEFAULT_DEBRIEF, writeSpool, type SpoolId } from '@podbay/formats';
import { toSeconds } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { ConsoleUnreachable } from '../console-fetch';
import { bookmarkShelf } from './bookmark';
import { Deck } from './deck';

let spool: Uint8Array<ArrayBuffer>;
let stored: Map<string, string>;
let read: (id: SpoolId) => Promise<Uint8Array>;
let wallMs: number;
let isOnShow: boolean;

function openPage(slot = 'review-1'): Deck {
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => void stored.set(key, value),
  };
  const shelf = bookmarkShelf(storage, slot);
  const store = { read: (id: SpoolId) => read(id) };
  return new Deck({ store, shelf, now: () => wallMs, isOnShow: () => isOnShow });
}

async function settled(deck: Deck): Promise<Deck> {
  await vi.waitUntil(() => !deck.flow.value.opening, { interval: 1, timeout: 30_000 });
  return deck;
}

function ordered(deck: Deck, ...spools: number[]): Deck {
  const ended = spools.map((id) => ({ spool: id, title: `Group ${id}`, pilots: [] }));
  deck.follow({ ...DEFAULT_DEBRIEF, ended });
  return deck;
}

function pass(deck: Deck, seconds: number): void {
  wallMs += seconds * 1000;
  deck.hear();
}

beforeAll(async () => {
  const pilots = [
    { name: 'Anvil', bot: 'veteran' },
    { name: 'Rook', bot: 'veteran' },
  ] as const;
  spool = Uint8Array.from(await writeSpool(simulate(missionOf([...pilots], { length: 15 }))));
});

beforeEach(() => {
  stored = new Map();
  read = () => Promise.resolve(spool);
  wallMs = 0;
  isOnShow = true;
});

it('counts down while it is in view, and plays the debrief once its scene is built', async () => {
  const deck = await settled(ordered(openPage(), 4));
  deck.awaitScene(true);
  pass(deck, 18);
  isOnShow = false;
  pass(deck, 100);
  const on = { spool: 4, title: 'Group 4', callsigns: ['Anvil', 'Rook'] };
  expect(deck.state).toMatchObject({ phase: 'ready', on, startsInSeconds: 42 });

  isOnShow = true;
  deck.obey({ type: 'start' });
  wallMs += 5000;
  deck.awaitScene(false);
  wallMs += 1500;
  expect(toSeconds(deck.clock.read().tick)).toBe(1.5);
  deck.obey({ type: 'pause' });
  pass(deck, 9);
  expect(deck.state).toMatchObject({ phase: 'debrief', seconds: 1.5, paused: true });
  deck.obey({ type: 'play' });
  pass(deck, deck.state.lengthSeconds);
  expect(deck.clock.read()).toMatchObject({ tick: deck.opened.value?.reel.ticks, paused: true });
});

it('goes to a moment of the spool that is on without reading it again', async () => {
  const deck = await settled(ordered(openPage(), 4));
  read = () => Promise.reject(new Error('It was read again.'));
  deck.obey({ type: 'send', spool: 4, seconds: 7, pilot: 'Rook' });
  expect(deck.state).toMatchObject({
    phase: 'player',
    seconds: 7,
    view: { seat: 1 },
    failure: null,
  });
});

it('comes back from a reload to the same picture and queue, in its own slot alone', async () => {
  const deck = ordered(await settled(ordered(openPage(), 4)), 4, 5);
  deck.obey({ type: 'seek', seconds: 6 });
  deck.obey({ type: 'step', ticks: 30 });
  deck.obey({ type: 'speed', speed: 0.25 });
  deck.obey({ type: 'view', kind: 'cockpit', seat: 1 });
  expect(deck.state).toMatchObject({ seconds: 6.5, paused: true, waiting: [{ spool: 5 }] });

  expect((await settled(ordered(openPage(), 4, 5))).state).toEqual(deck.state);
  const other = await settled(ordered(openPage('review-2'), 4, 5));
  expect(other.state).toMatchObject({ phase: 'ready', on: { spool: 5 }, waiting: [] });
});

it.each([new ConsoleUnreachable(), new Error('The console answered 503.')])(
  'tries a debrief again after %s',
  async (error) => {
    read = () => Promise.reject(error);
    const deck = ordered(openPage(), 4);
    await expect.poll(() => deck.state.failure).toMatch('Group 4 could not be opened. The console');
    read = () => Promise.resolve(spool);
    pass(deck, 2);
    expect((await settled(deck)).state).toMatchObject({ phase: 'ready', failure: null });
  },
);

it('names a file that is no spool, and keeps what was on', async () => {
  const deck = await settled(ordered(openPage(), 4));
  deck.pick(new File(['Wish you were here.'], 'holiday.spl'));
  const { on, failure } = (await settled(deck)).state;
  expect([on?.spool, failure]).toEqual([
    4,
    expect.stringMatching('holiday.spl: this is not a spool'),
  ]);
});

it('opens the last of several that are asked for at once', async () => {
  const deck = ordered(openPage());
  let arrive = (): void => undefined;
  const slow = new Promise<Uint8Array>((resolve) => (arrive = () => resolve(spool)));
  read = () => slow;
  deck.pick(2);
  deck.pick(new File([spool], 'away.spl'));
  await settled(deck);
  arrive();
  await slow;
  expect(deck.opened.value?.spool).toBeNull();
  expect(deck.state.on?.title).toBe('away.spl');
});
