import { MILLISECONDS_PER_TICK } from '@podbay/sim';
import { expect, it } from 'vitest';
import { HostClock } from './host-clock';

it.each([
  ['out', 575, 75],
  ['back', 75, 575],
])(
  'is in step a second after settling, despite a first ping that stalls on its way %s',
  (_, outMs, backMs) => {
    let now = 0;
    const truth = () => now / MILLISECONDS_PER_TICK;
    const clock = new HostClock(() => now, -75 / MILLISECONDS_PER_TICK);
    const ping = (upMs: number, downMs: number) => {
      const sentAt = now;
      now += upMs;
      const answer = truth();
      now += downMs;
      clock.read();
      clock.observe(sentAt, answer);
      expect(clock.read() - truth()).toBeLessThan(2);
    };
    ping(outMs, backMs);
    while (!clock.isSettled) ping(75, 75);
    now += 1000;
    expect(clock.read()).toBeCloseTo(truth(), 1);
  },
);
