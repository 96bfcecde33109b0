import type { Assignment, EggHost } from '@podbay/formats';
import { HANDS_OFF, Room, World } from '@podbay/sim';
import { eggOf, missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { ordersFor } from '../testing';
import { launchSolo } from './flight';
import type { SoloPlan } from './plans';
import { Solo, type Duty } from './solo';

const WRAITH = { name: 'Wraith', experience: 'novice' } as const;
const ANVIL = { name: 'Anvil' };
const IDLE: Duty = { orders: ordersFor('pod', null), loaded: null };

function booked(hosts: Partial<EggHost>[], seat: number, assignment: Partial<Assignment> = {}) {
  const mission = missionOf(hosts);
  const loaded = { missionId: 1, mission, seat, world: new World(mission) };
  return { orders: ordersFor('pod', { state: 'ready', seats: [seat], ...assignment }), loaded };
}
const WAITING = booked([ANVIL, WRAITH], 1);

function podWith(duty: Duty) {
  const flown: (SoloPlan | null)[] = [];
  const solo = new Solo({
    duty: () => duty,
    fetchContent: () => Promise.resolve(SHIPPED_CONTENT),
    newSeed: () => 1,
    fly: (plan) => flown.push(plan),
  });
  const order = (next: Duty) => {
    duty = next;
    solo.review();
  };
  return { solo, flown, order, kinds: () => flown.map((plan) => plan?.kind ?? null) };
}

describe('practice', () => {
  it('follows the pilot’s own choices, and nobody else’s', async () => {
    const { solo, flown, order } = podWith(WAITING);
    await solo.practise();
    await solo.practise();
    order(booked([{ ...ANVIL, experience: 'expert' }, WRAITH], 1, { state: 'loading' }));
    order(booked([WRAITH], 0));
    order(booked([{ ...WRAITH, experience: 'veteran' }], 0));
    expect(flown.map((plan) => plan?.mission.seats[0].experience)).toEqual(['novice', 'veteran']);
  });

  const launched = new Room(WAITING.loaded.mission, { now: () => 0, journal: () => undefined });
  launched.launch(5);

  it.each([
    ['the room’s launch', { ...WAITING, loaded: { ...WAITING.loaded, world: launched.world } }],
    ['the console’s launch', { ...WAITING, orders: ordersFor('pod', { state: 'running' }) }],
    ['an abort', IDLE],
    ['another pilot in the pod', { ...WAITING, loaded: { ...WAITING.loaded, seat: 0 } }],
  ])('is ended by %s, even before it has begun', async (_, duty) => {
    const [flying, fetching] = [podWith(WAITING), podWith(WAITING)];
    await flying.solo.practise();
    flying.order(duty);
    expect(flying.kinds()).toEqual(['practice', null]);

    const asked = fetching.solo.practise();
    fetching.order(duty);
    await asked;
    expect(fetching.kinds()).toEqual([]);
  });

  it('does not begin once the pilot has thought better of it', async () => {
    const { solo, kinds } = podWith(WAITING);
    const asked = solo.practise();
    solo.leave();
    await asked;
    expect(kinds()).toEqual([]);
  });

  it('starts again when its time is up, and ends when the pilot ejects', async () => {
    const { solo, flown, kinds } = podWith(WAITING);
    await solo.practise();
    solo.observe(WAITING.loaded.world, 'ending');

    let now = 0;
    const flight = launchSolo(flown[1], () => ({ ...HANDS_OFF, panic: true }), { now: () => now });
    for (; now < 10_000; now += 16) {
      flight.advance();
      solo.observe(flight.host.world, flight.host.phase);
    }
    expect(kinds()).toEqual(['practice', 'practice', null]);
  });
});

describe('an egg', () => {
  const egg = eggOf([WRAITH]);

  it('is refused while the console has a mission on the pod, and flown once that is over', async () => {
    const { solo, order, kinds } = podWith(WAITING);
    await expect(solo.flyEgg(egg, 'a.egg')).rejects.toThrow('has mission 1 on this pod');
    order({ ...WAITING, orders: ordersFor('pod', { state: 'finished' }) });
    await solo.flyEgg(egg, 'a.egg');
    solo.review();
    solo.observe(WAITING.loaded.world, 'ending');
    expect(kinds()).toEqual(['egg']);
  });

  it('flies on when a faulty one is opened, and gives way to a mission', async () => {
    const { solo, order, kinds } = podWith(IDLE);
    await solo.flyEgg(egg, 'a.egg');
    await expect(solo.flyEgg('', 'b.egg')).rejects.toThrow('b.egg');
    expect(kinds()).toEqual(['egg']);
    order(WAITING);
    expect(kinds()).toEqual(['egg', null]);
  });
});
