import type { EventPacket } from '@podbay/formats';
import { expect, it } from 'vitest';
import { Rumble } from './rumble';

const event = (kind: string, seat: number, tick: number) =>
  ({ kind, seat, tick, shot: 1 }) as EventPacket;

it('feels each of a pilot’s own events once, and neither old ones nor a missile’s corrections', () => {
  const rumble = new Rumble();
  const events = [event('kill', 0, 1), event('damage', 1, 100)];
  const strengthAfter = (...news: EventPacket[]) => {
    events.push(...news);
    return rumble.joltOf(events, 0, 100)?.strength;
  };
  expect(strengthAfter()).toBeUndefined();
  expect(strengthAfter(event('flight', 0, 98))).toBe(0.3);
  expect(strengthAfter(event('flight', 0, 99))).toBeUndefined();
  expect(strengthAfter(event('damage', 0, 100), event('fire', 0, 100))).toBe(0.7);
  expect(strengthAfter()).toBeUndefined();
});

it('lets no shot cut a heavy blow short', () => {
  const rumble = new Rumble();
  const shot = { strength: 0.2, milliseconds: 70 };
  rumble.admits({ strength: 1, milliseconds: 900 }, 0);
  expect([rumble.admits(shot, 500), rumble.admits(shot, 900)]).toEqual([false, true]);
});
