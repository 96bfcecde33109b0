// A solo flight as its page hears it, on a fake clock.
import { HANDS_OFF, scoresOf, type Mission } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import type { LocalRoom } from '../local-room';
import { launchSolo } from '../solo/flight';
import { LiveFeed } from './live-feed';
import type { FeedNews } from './messages';
import { Relay } from './relay';

function fly(mission: Mission, seat: number, countdownSeconds: number) {
  let now = 0;
  let flight: LocalRoom | undefined = undefined;
  const feed = new LiveFeed(-1, mission, seat);
  const hear = (news: FeedNews) =>
    news.type === 'tick' ? feed.tick(news) : feed.receive(news.frame);
  const relay = new Relay(hear, () => flight?.host);
  relay.seat = seat;
  const options = { ...relay.listeners, now: () => now };
  flight = launchSolo({ mission, seat, countdownSeconds }, relay.pilot, options);
  const run = (seconds: number) => {
    for (const end = now + seconds * 1000; now < end; now += 8) {
      flight.advance();
      relay.advance();
    }
  };
  return { feed, run, controls: relay.controls };
}

it('has the pilot fly their own seat and a bot the other, through to the results', () => {
  const { feed, run, controls } = fly(missionOf([{ bot: 'expert' }, {}], { length: 5 }), 1, 0);
  const speedOf = (seat: number) => feed.world.replicant(seat).motion.speed;
  run(2);
  expect(speedOf(0)).not.toBe(0);
  expect(speedOf(1)).toBe(0);

  controls.push({ ...HANDS_OFF, throttle: 1 });
  run(2);
  expect(speedOf(1)).toBeGreaterThan(1);
  expect(feed.instruments.attributes['Myomers.speed']).toBeGreaterThan(1);

  run(3);
  expect(feed.world.latest('final')).toBeDefined();
  expect(scoresOf(feed.world)).toHaveLength(2);
});

it('drops what is pressed during a countdown, and keeps what is still held', () => {
  const { feed, run, controls } = fly(missionOf([{ experience: 'expert' }]), 0, 1);
  const press = () => {
    controls.push({ ...HANDS_OFF, triggers: [true, true, true], commands: [{ action: 'flush' }] });
    controls.push({ ...HANDS_OFF, throttle: 1 });
  };
  const outcome = () => ({
    presses: feed.instruments.attributes['Controls.presses'],
    hasFired: feed.world.events.some(({ kind }) => kind === 'fire'),
  });
  press();
  run(1.5);
  expect(outcome()).toEqual({ presses: 0, hasFired: false });
  expect(feed.instruments.attributes['Controls.speedDemand']).toBeGreaterThan(0);

  press();
  run(0.2);
  expect(outcome()).toEqual({ presses: 1, hasFired: true });
});
