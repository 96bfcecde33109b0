import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { noteClick } from './double-click';
import { send } from './http';

/** The key of each request that went out. */
let keys: (string | null)[];
let drops: number;

beforeEach(() => {
  keys = [];
  drops = 0;
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async (_url: string, { headers }: RequestInit) => {
    keys.push(new Headers(headers).get('idempotency-key'));
    if (drops-- > 0) throw new TypeError('Failed to fetch');
    return Response.json({ sent: keys.length });
  });
});

afterEach(() => {
  noteClick({ detail: 1 });
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function addTime(seconds: number): Promise<unknown> {
  return (await send('POST', '/missions/1/add-time', { seconds })).json();
}

test('a change that the network drops is sent again under the same key, but not for ever', async () => {
  drops = 2;
  const [answer] = await Promise.all([addTime(60), vi.advanceTimersByTimeAsync(5000)]);
  expect(answer).toEqual({ sent: 3 });
  expect(keys).toEqual([expect.any(String), keys[0], keys[0]]);

  drops = Infinity;
  await Promise.all([
    expect(addTime(60)).rejects.toThrow('does not answer'),
    vi.advanceTimersByTimeAsync(5000),
  ]);
  expect(new Set(keys).size).toBe(2);
});

test('the same change is sent once while it is in flight', async () => {
  expect(await Promise.all([addTime(60), addTime(30), addTime(60)])).toEqual([
    { sent: 1 },
    { sent: 2 },
    { sent: 1 },
  ]);
});

test('a double click sends one change however soon it is answered, and two clicks send two', async () => {
  const answers = [];
  for (const detail of [1, 2, 1]) {
    noteClick({ detail });
    answers.push(await addTime(60));
    vi.advanceTimersByTime(150);
  }
  expect(answers).toEqual([{ sent: 1 }, { sent: 1 }, { sent: 2 }]);
});
