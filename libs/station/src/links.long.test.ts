// Two bots in a close fight, on a fake clock, while one of their pods fails.
import type { Packet } from '@podbay/formats';
import { toSeconds } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { HUNG_PAGE } from './absence';
import { BLANK_SCREEN } from './screen-report';
import { Venue } from './testing';

const FIGHTER = { dropzone: 'one', experience: 'veteran' } as const;
const duel = missionOf([FIGHTER, FIGHTER], { length: 120 });

/** Seat 0 is the pod that fails. It returns as the first shots land. */
function fight() {
  const venue = new Venue(duel, 1);
  const [pod] = [venue.add('pod', [0]), venue.add('pod', [1])];
  const page = { screen: { ...BLANK_SCREEN, missionId: 1 }, hungAt: Infinity };
  const open = () =>
    pod.reload({ screen: () => page.screen, pageSilenceMs: () => venue.now - page.hungAt });
  const log: { atTick: number; packet: Packet }[] = [];
  const { world } = venue.room;
  venue.room.tap(({ tick, packets }) =>
    packets.forEach((packet) => log.push({ atTick: tick, packet })),
  );
  const said = (kind: string, seat: number) =>
    log.filter(({ packet }) => packet.kind === kind && packet.seat === seat);
  const runUntil = (isSo: () => unknown): number => {
    const from = venue.now;
    while (!isSo() && venue.now - from < 60_000) venue.run(0.02);
    expect(isSo()).toBeTruthy();
    return (venue.now - from) / 1000;
  };

  venue.room.launch(0);
  open();
  runUntil(() => said('damage', 0).length > 0);
  return {
    venue,
    pod,
    page,
    open,
    said,
    runUntil,
    /** What was on its way when the fault began has arrived, and the log starts afresh. */
    settle: () => (venue.run(0.2), log.splice(0)),
    status: () => world.latest('standing', 0).status,
    fortunes: () => {
      const { life, score, deaths, damageTaken } = world.latest('standing', 0);
      const rivalScore = world.latest('standing', 1).score;
      return { life, score, deaths, damageTaken, rivalScore, zones: world.zonesOf(0) };
    },
  };
}

type Fight = ReturnType<typeof fight>;

describe.each<[string, (fight: Fight) => void, (fight: Fight) => void]>([
  ['stalls', ({ pod }) => (pod.stalled = ['up', 'down']), ({ pod }) => (pod.stalled = [])],
  ['is stopped', ({ pod }) => (pod.frozen = true), ({ pod }) => (pod.frozen = false)],
  [
    'loses power',
    ({ pod }) => (pod.frozen = true),
    ({ pod, open }) => ((pod.frozen = false), open()),
  ],
])('a pod that %s', (_, fail, mend) => {
  it('is withdrawn within 3 s, earns nobody a point, and returns as it was', () => {
    const scene = fight();
    const { venue, pod, said, runUntil, status, fortunes } = scene;
    // The rival is given a target that it is about to hit.
    runUntil(() => said('fire', 1).at(-1).atTick === venue.room.snapshot().tick);
    fail(scene);
    scene.settle();
    expect(runUntil(() => status() === 'withdrawn')).toBeLessThan(2.8);
    const before = fortunes();
    expect(said('claim', 1)).not.toEqual([]);
    expect(said('damage', 0)).toEqual([]);

    venue.run(3);
    mend(scene);
    runUntil(() => pod.host.masters.length > 0 && status() === 'active');
    venue.run(0.1);
    expect(fortunes()).toEqual(before);
    expect(pod.host.masters[0].mech.chassis.zones).toEqual(before.zones);
  });
});

it('stops flying when only its own words fail to arrive, and lands no stale hit later', () => {
  const { venue, pod, said, runUntil, settle } = fight();
  runUntil(() => said('claim', 0).length > 0);
  pod.stalled = ['up'];
  settle();
  expect(runUntil(() => pod.host.masters.length === 0)).toBeLessThan(2.5);
  venue.run(2);
  pod.stalled = [];
  runUntil(() => said('claim', 0).length > 0);
  const [{ atTick, packet }] = said('claim', 0);
  expect(toSeconds(atTick - packet.tick)).toBeLessThan(0.5);
});

it('flies through a stall of a second, and answers once for each hit', () => {
  const { venue, pod, said, runUntil, settle } = fight();
  const [master] = pod.host.masters;
  venue.run(0.3);
  settle();
  for (let stall = 0; stall < 4; stall++) {
    pod.stalled = ['up', 'down'];
    venue.run(1);
    pod.stalled = [];
    venue.run(0.5);
  }
  const hitsIn = (kind: string, seat: number) =>
    said(kind, seat).flatMap(({ packet }) => packet.hits).length;
  expect(hitsIn('claim', 1)).toBeGreaterThan(0);
  runUntil(() => hitsIn('damage', 0) >= hitsIn('claim', 1));
  expect(hitsIn('damage', 0)).toBe(hitsIn('claim', 1));
  expect(pod.host.masters[0]).toBe(master);
});

it('leaves the fight and tells the console 2 s after its page hangs, until the page answers', () => {
  const { venue, pod, page, runUntil, status, fortunes } = fight();
  page.hungAt = venue.now;
  expect(runUntil(() => pod.report.fault === HUNG_PAGE)).toBeCloseTo(2, 1);
  venue.run(0.2);
  const { zones } = fortunes();
  runUntil(() => status() === 'withdrawn');
  page.hungAt = Infinity;
  runUntil(() => status() === 'active');
  expect([pod.report.fault, fortunes().zones]).toEqual([null, zones]);
});

it('stays in the fight for 10 s while a page that gave warning rebuilds its scene', () => {
  const { venue, pod, page, runUntil } = fight();
  const [master] = pod.host.masters;
  Object.assign(page, { screen: { ...page.screen, isStrained: true }, hungAt: venue.now });
  venue.run(9);
  expect(pod.host.masters[0]).toBe(master);
  expect(runUntil(() => pod.report.fault === HUNG_PAGE)).toBeCloseTo(1, 1);
});

it('keeps a reloaded pod’s mech out of play until its pilot can see, however long that blocks', () => {
  const { venue, pod, page, open, runUntil, status } = fight();
  Object.assign(page, { screen: BLANK_SCREEN, hungAt: venue.now });
  open();
  venue.run(4);
  expect([status(), pod.report.state, pod.report.fault]).toEqual(['withdrawn', 'loading', null]);
  Object.assign(page, { screen: { ...BLANK_SCREEN, missionId: 1 }, hungAt: Infinity });
  expect(runUntil(() => status() === 'active')).toBeLessThan(1);
});
