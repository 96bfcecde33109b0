import { expect, onTestFinished, test, vi } from 'vitest';
import { adoptWindows, openWindows } from './detached';

test('a window that goes without a word is forgotten, and another takes its place', () => {
  const [pod, origin] = [new EventTarget(), 'http://console.test'];
  vi.useFakeTimers();
  vi.stubGlobal('location', { origin });
  vi.stubGlobal('addEventListener', pod.addEventListener.bind(pod));
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  function greet() {
    const document = { getElementById: () => ({ replaceChildren() {} }) };
    const source = Object.assign(new EventTarget(), { closed: false, document });
    const data = { displayWindow: 'radar' };
    pod.dispatchEvent(Object.assign(new Event('message'), { origin, source, data }));
    return source;
  }
  adoptWindows();

  const first = greet();
  first.closed = true;
  const second = greet();
  first.dispatchEvent(new Event('pagehide'));
  expect(openWindows.get('radar')?.window).toBe(second);
  second.closed = true;
  vi.advanceTimersToNextTimer();
  expect(openWindows.size).toBe(0);
});
