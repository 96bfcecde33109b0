import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Courier } from './courier';
import { MAX_REFUSALS, type Progress } from './policy';
import type { Attempt } from './post';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** Events 1 and 2 wait. `sent` has each attempt's event and second. */
function open(resultFor: (id: number) => Attempt['result']) {
  const parcels = [1, 2].map((id): Progress & { id: number } => ({ id, attempts: 0, refusals: 0 }));
  const sent: [id: number, second: number][] = [];
  const store = { isFull: false, faults: 0 };
  const courier = new Courier({
    next: async () => parcels.find(({ state }) => !state) ?? null,
    async send({ id }) {
      sent.push([id, Date.now() / 1000]);
      return { result: resultFor(id), outcome: '' };
    },
    async record(id, progress) {
      if (store.isFull) throw new Error('The disk is full');
      Object.assign(parcels[id - 1] ?? {}, progress);
    },
    onFault: () => store.faults++,
  });
  return { courier, parcels, sent, store };
}

it('backs off to once a minute, keeps the order, and tries at once when nudged', async () => {
  let result: Attempt['result'] = 'away';
  const { courier, sent } = open(() => result);
  await vi.advanceTimersByTimeAsync(400_000);
  const seconds = [0, 1, 3, 7, 15, 31, 63, 123, 183, 243, 303, 363];
  expect(sent.splice(0)).toEqual(seconds.map((second) => [1, second]));

  result = 'delivered';
  courier.nudge();
  await vi.advanceTimersByTimeAsync(0);
  expect(sent.map(String)).toEqual(['1,400', '2,400']);
});

it('gives up an event that is always refused, and goes on to the next', async () => {
  const { parcels } = open((id) => (id === 1 ? 'refused' : 'delivered'));
  await vi.runAllTimersAsync();
  expect(parcels).toMatchObject([
    { state: 'failed', attempts: MAX_REFUSALS },
    { state: 'delivered', attempts: 1 },
  ]);
});

it('repeats nothing while it cannot record a delivery', async () => {
  const { sent, store } = open(() => 'delivered');
  store.isFull = true;
  await vi.advanceTimersByTimeAsync(60_000);
  store.isFull = false;
  await vi.runAllTimersAsync();
  expect(store.faults).toBeGreaterThan(1);
  expect(sent.map(([id]) => id)).toEqual([1, 2]);
});

it('stops in the middle of a rest, and leaves no timer', async () => {
  const { courier } = open(() => 'away');
  await vi.advanceTimersByTimeAsync(10_000);
  await courier.stop();
  expect(vi.getTimerCount()).toBe(0);
});
