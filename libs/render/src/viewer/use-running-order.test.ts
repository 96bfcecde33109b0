import { DEFAULT_BROADCAST, type LogFrame, type Packet, type ScoreRow } from '@podbay/formats';
import { toTicks } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { afterEach, assert, beforeEach, expect, it, vi } from 'vitest';
import { effectScope, nextTick, shallowRef } from 'vue';
import { useAiring, type LiveSource } from './use-airing';
import { useRunningOrder } from './use-running-order';

const mission = missionOf([{ name: 'Anvil' }]);
const TIMING = { startRoomTick: 0, startTick: 0, holdTick: null, endTick: toTicks(10) };
const ROW = { seat: 0, rank: 1, score: 5, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
const OFFICIAL = [{ name: 'Anvil', score: 7 }] as ScoreRow[];

/** A feed that has joined its room, whose count starts with the fake clock. */
function feedOf(missionId: number, flown = mission) {
  const listeners = new Set<(frame: LogFrame) => void>();
  const source: LiveSource = {
    missionId,
    mission: flown,
    roomTickNow: () => toTicks(performance.now() / 1000),
    onFrame: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  };
  const send = (packet: Packet): void =>
    listeners.forEach((listener) =>
      listener({ kind: 'batch', tick: packet.tick, packets: [packet] }),
    );
  return {
    ...source,
    launch: () => send({ kind: 'schedule', tick: 0, ...TIMING }),
    finish: () => send({ kind: 'final', tick: toTicks(11), rows: [ROW] }),
  };
}

let scope = effectScope();
function programme() {
  const feed = shallowRef(feedOf(1));
  const settings = shallowRef(DEFAULT_BROADCAST);
  const official = shallowRef<ScoreRow[] | null>(null);
  const parts = scope.run(() => {
    const airing = useAiring(
      () => feed.value,
      () => settings.value,
    );
    return { feed, settings, official, airing, ...useRunningOrder(airing, () => official.value) };
  });
  assert(parts);
  return parts;
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  scope = effectScope();
});
afterEach(() => {
  scope.stop();
  vi.useRealTimers();
});

it('holds the console’s scores back until the picture has ended, with no frame drawn', async () => {
  const { feed, official, isLaunched, result } = programme();
  expect(isLaunched.value).toBe(false);
  feed.value.launch();
  vi.advanceTimersByTime(11_000);
  feed.value.finish();
  official.value = OFFICIAL;
  await nextTick();
  vi.advanceTimersByTime(5900);
  expect([isLaunched.value, result.value]).toEqual([true, null]);
  vi.advanceTimersByTime(100);
  expect(result.value).toBe(OFFICIAL);
});

it('has the room’s scores until the console’s come, and neither for the next mission', async () => {
  const { feed, result } = programme();
  feed.value.launch();
  feed.value.finish();
  vi.advanceTimersByTime(17_000);
  expect(result.value).toMatchObject([{ name: 'Anvil', score: 5 }]);
  feed.value = feedOf(2);
  await nextTick();
  expect(result.value).toBeNull();
});

it('has the console’s at once after a reload, when there is no picture to wait for', async () => {
  const { official, result } = programme();
  official.value = OFFICIAL;
  await nextTick();
  expect(result.value).toBe(OFFICIAL);
});

it('takes new settings until the launch, and then keeps them through an amended egg', async () => {
  const { feed, settings, airing } = programme();
  settings.value = { director: 'classic', delaySeconds: 2 };
  await nextTick();
  const launched = airing.value;
  feed.value.launch();
  settings.value = { director: 'foresight', delaySeconds: 0 };
  feed.value = feedOf(1, missionOf([{}, {}]));
  await nextTick();
  expect(airing.value).toBe(launched);
  expect(launched?.settings).toEqual({ director: 'classic', delaySeconds: 2 });
  expect(launched?.world.mission.seats).toHaveLength(2);

  feed.value = feedOf(2);
  await nextTick();
  expect(airing.value?.settings).toEqual(settings.value);
});
