import { pino } from 'pino';
import { beforeEach, expect, test, vi } from 'vitest';
import { Changes } from '../core/changes';
import { OFFLINE } from '../stations/host-link';
import { BOT_PATIENCE_MS, BotHost } from './bot-host';
import type { BotHostEvents, StartBotHost } from './bot-host-process';

const REPORT = { ...OFFLINE, missionId: 1, eggRefused: false, isCalling: false };

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function keep(onStart?: (events: BotHostEvents) => void) {
  const started: (BotHostEvents & { atMs: number })[] = [];
  const startBotHost: StartBotHost = (events) => {
    started.push({ ...events, atMs: performance.now() });
    onStart?.(events);
    return { sendMessage() {}, sendFrame() {}, hangUp: () => events.exit() };
  };
  const log = pino({ enabled: false });
  return { started, bots: new BotHost(1, [0], { log, startBotHost }, new Changes()) };
}

test('a bot host that falls silent is replaced, with more patience at its start, and next time', () => {
  const { started, bots } = keep();
  vi.advanceTimersByTime(BOT_PATIENCE_MS.starting - 1000);
  for (let second = 0; second < 20; second++) {
    started[0].hear(REPORT);
    vi.advanceTimersByTime(1000);
  }
  expect(started).toHaveLength(1);
  vi.advanceTimersByTime(BOT_PATIENCE_MS.running);
  expect(started).toHaveLength(2);
  vi.advanceTimersByTime(BOT_PATIENCE_MS.starting);
  expect(started).toHaveLength(2);
  vi.advanceTimersByTime(BOT_PATIENCE_MS.starting);
  expect(started).toHaveLength(3);

  bots.close();
  expect(vi.getTimerCount()).toBe(0);
});

test('one that keeps failing is tried ever less often, and never given up on', () => {
  const { started, bots } = keep((events) => setTimeout(() => events.exit(), 0));
  vi.advanceTimersByTime(25_000);
  bots.close();
  const gaps = started.slice(1).map(({ atMs }, index) => atMs - started[index].atMs);
  expect(gaps.map((ms) => Math.round(ms / 250) / 4)).toEqual([0.25, 0.5, 1, 2, 4, 8, 8]);
});
