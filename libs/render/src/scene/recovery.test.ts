import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { reloadIfNeverRestored, retryIfRecovering } from './recovery';

const MINUTE_MS = 60_000;
let reloads: number;

beforeEach(() => {
  reloads = 0;
  const history = { state: null, replaceState: (state: null) => (history.state = state) };
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('history', history);
  vi.stubGlobal('location', { reload: () => reloads++ });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function watchCanvas() {
  const [canvas, life] = [new EventTarget(), new AbortController()];
  reloadIfNeverRestored(canvas as HTMLCanvasElement, life.signal);
  const context = (news: 'lost' | 'restored') =>
    canvas.dispatchEvent(new Event(`webglcontext${news}`));
  return { context, life };
}

function reloadsAfterAMinute(): number {
  vi.advanceTimersByTime(MINUTE_MS);
  return reloads;
}

it('does not reload for a context that is restored, or that is no longer needed', () => {
  const { context, life } = watchCanvas();
  context('lost');
  context('restored');
  expect(reloadsAfterAMinute()).toBe(0);
  context('lost');
  life.abort();
  expect(reloadsAfterAMinute()).toBe(0);
});

it('goes on reloading while WebGL is refused, but only after a loss', () => {
  retryIfRecovering();
  expect(reloadsAfterAMinute()).toBe(0);

  watchCanvas().context('lost');
  expect(reloadsAfterAMinute()).toBe(1);
  retryIfRecovering();
  expect(reloadsAfterAMinute()).toBe(2);

  watchCanvas();
  retryIfRecovering();
  expect(reloadsAfterAMinute()).toBe(2);
});
