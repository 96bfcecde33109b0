import { expect, onTestFinished, test, vi } from 'vitest';
import { Revisions } from './revisions';

test('a chooser is due the new egg at once, and the rest when the choosing has died down', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [first, second] = ['first', 'second'].map((egg) => ({ egg, content: {} }));
  let callCount = 0;
  const revisions = new Revisions(() => callCount++);
  const verdicts = () => [
    revisions.verdictOn(second, [0]),
    revisions.verdictOn(second, [1]),
    revisions.verdictOn(first, [2, 3]),
  ];

  revisions.add(0, first);
  vi.advanceTimersByTime(2000);
  revisions.add(1, second);
  vi.advanceTimersByTime(2000);
  expect([callCount, ...verdicts()]).toEqual([0, 'keep', 'revise', 'keep']);
  vi.advanceTimersByTime(1000);
  expect([callCount, ...verdicts()]).toEqual([1, 'revise', 'revise', 'revise']);
});
