import { itemAt } from '@podbay/formats';
import { assert, expect, it } from 'vitest';
import { HANDS_OFF } from '../mech/controls';
import { TestFlight } from '../room/testing';
import { toTicks } from '../time';
import { InstrumentRebuilder } from './instruments';

// Two pilots walk on with every trigger held, and what the first one's own gauges say is noted.
const controls = { ...HANDS_OFF, throttle: 0.6, triggers: [true, true, true] } as const;
const flight = new TestFlight([{ experience: 'expert' }, {}], { length: 8 }, controls);
const flown = [2.3, 1.45, 2.6].map((seconds) => {
  flight.run(seconds);
  const [mech, clock] = [flight.masters[0]?.mech, flight.room.clock()];
  assert(mech && clock);
  const contacts = mech.chassis.signals.contacts.map(({ seat }) => seat);
  return { tick: toTicks(clock.elapsedSeconds), truth: mech.readAll(), contacts };
});
flight.run(4);
const playback = await flight.playback();

function readAt(rebuilder: InstrumentRebuilder, tick: number) {
  playback.seek(tick);
  const instruments = rebuilder.read(playback.world, 0, tick);
  assert(instruments);
  return instruments;
}

const TOLERANCES = { rounds: 0, charge: 0.05, temperature: 3, speed: 0.5, twist: 0.01 };

function expectAsFlown(rebuilder: InstrumentRebuilder, moment: (typeof flown)[number]): void {
  const { attributes, contacts } = readAt(rebuilder, moment.tick);
  expect(contacts.map(({ seat }) => seat)).toEqual(moment.contacts);
  for (const [gauge, tolerance] of Object.entries(TOLERANCES)) {
    const names = Object.keys(moment.truth).filter((name) => name.endsWith(`.${gauge}`));
    expect(names).not.toEqual([]);
    for (const name of names) {
      const error = Math.abs(Number(attributes[name]) - Number(moment.truth[name]));
      expect(error, name).toBeLessThanOrEqual(tolerance);
    }
  }
}

it('reads as the pilot’s own gauges did, while playing', () => {
  const rebuilder = new InstrumentRebuilder();
  let tick = 0;
  for (const moment of flown) {
    for (; tick < moment.tick; tick++) readAt(rebuilder, tick);
    expectAsFlown(rebuilder, moment);
  }
  expect(flown[2]?.truth).not.toEqual(flown[0]?.truth);
});

it('reads the same after a seek either way', () => {
  const rebuilder = new InstrumentRebuilder();
  for (const place of [2, 0, 1]) expectAsFlown(rebuilder, itemAt(flown, place));
});

it('stands still while the replay is paused', () => {
  const rebuilder = new InstrumentRebuilder();
  expect(readAt(rebuilder, 100.5)).toBe(readAt(rebuilder, 100.5));
});
