import { missionOf } from '@podbay/sim/testing';
import { afterEach, expect, it, vi } from 'vitest';
import { LiveFeed } from './live-feed';

afterEach(() => void vi.restoreAllMocks());

it.each([-3_600_000, 3_600_000])('keeps time with a Worker whose clock is %d ms out', (outMs) => {
  const now = vi.spyOn(performance, 'now');
  const feed = new LiveFeed(1, missionOf([{}]), 0);
  const hear = (roomTick: number, sentAtMs: number, heardAtMs: number): void => {
    now.mockReturnValue(heardAtMs);
    feed.tick({ type: 'tick', roomTick, at: sentAtMs + outMs, instruments: null });
  };
  hear(60, 1000, 1000);
  hear(66, 1100, 1150);
  expect(feed.roomTickNow()).toBeCloseTo(69);
});
