import { HANDS_OFF } from '@podbay/sim';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ControlsQueue } from '../input/controls-queue';
import { LET_GO_MS, takePulse } from './pulse';

it('leaves the controls to a page that answers, and lets go of them when it hangs', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const controls = new ControlsQueue();
  const page = { isHung: false, unanswered: 0 };
  const silence = takePulse(() => (page.isHung ? page.unanswered++ : silence.break()), controls);
  controls.push({ ...HANDS_OFF, throttle: 1, triggers: [true, false, false] });
  vi.advanceTimersByTime(5000);
  expect([silence.ms, controls.take().throttle]).toEqual([0, 1]);

  page.isHung = true;
  vi.advanceTimersByTime(LET_GO_MS);
  expect(controls.take()).toEqual(HANDS_OFF);
  vi.advanceTimersByTime(5000);
  expect([silence.ms, page.unanswered]).toEqual([LET_GO_MS + 5000, 1]);
});
