import { RESULTS_HOLD_SECONDS } from '@podbay/formats';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ref } from 'vue';
import { LINGER_SECONDS, useResultsTime } from './use-results-time';

it('gives each mission’s results their time, and less of it with a pilot waiting', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [missionId, isAnyoneNext] = [ref(1), ref(false)];
  const isUp = useResultsTime(
    () => missionId.value,
    () => isAnyoneNext.value,
  );
  const after = (seconds: number) =>
    vi.advanceTimersByTimeAsync(seconds * 1000).then(() => isUp.value);

  expect([await after(LINGER_SECONDS - 1), await after(1)]).toEqual([false, true]);
  [missionId.value, isAnyoneNext.value] = [2, true];
  expect([await after(RESULTS_HOLD_SECONDS - 1), await after(1)]).toEqual([false, true]);
});
