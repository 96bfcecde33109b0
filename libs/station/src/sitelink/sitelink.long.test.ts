// Two venues in one mission, on a fake clock, over the worst link that SiteLink is made for.
import { scoresOf, seededRandom, toSeconds } from '@podbay/sim';
import { missionOf, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { expect, it, vi } from 'vitest';
import { Venue } from '../testing';
import { SITELINK_NOTICE_TICKS } from './notice';
import { Internet, PROMISES, STALL_MS, Witness, type Direction } from './testing';

/** Each venue has a live cam, and the other venue has the last two pods. */
function linked(vehicles: string[], seed: number, away?: () => number) {
  const fighters = vehicles.map(
    (vehicle) => ({ vehicle, dropzone: 'one', experience: 'veteran' }) as const,
  );
  const venue = new Venue(missionOf(fighters, { length: 600, seed }), seed);
  const witness = new Witness();
  const internet = new Internet(seededRandom(seed));
  const overInternet = away ?? ((direction: Direction) => internet.delayMs(direction, venue.now));
  const add = (seats: number[], isAway: boolean) =>
    venue.add(seats.length > 0 ? 'pod' : 'camera', seats, {
      ...witness.hooks(),
      delayMs: isAway ? overInternet : () => 1,
    });
  const cameras = [add([], false), add([], true)];
  const pods = vehicles.map((_, seat) => add([seat], seat >= vehicles.length - 2));
  const screens = [...cameras, ...pods];

  const { room } = venue;
  room.spansVenues = true;
  const run = (seconds: number) =>
    venue.run(seconds, () => witness.look(screens.map(({ host }) => host)));
  const runUntil = (isSo: () => unknown) => {
    for (const from = venue.now; !isSo() && venue.now - from < 120_000;) run(0.004);
    expect(isSo()).toBeTruthy();
  };
  const finish = () => {
    runUntil(() => screens.every(({ host }) => host.world.latest('final')));
    for (const { host } of screens) expect(scoresOf(host.world)).toEqual(scoresOf(room.world));
    expect(witness).toMatchObject({ rejoins: 0, withdrawals: 0 });
    return witness.hits.counts;
  };
  runUntil(() => screens.every(({ station }) => station.state === 'ready'));
  room.launch(5);
  return { room, witness, run, runUntil, finish };
}

it.each([1, 2])('keeps its promises through a fight, a pause and a stop (seed %i)', (seed) => {
  const vehicles = SHIPPED_VEHICLES.slice(2 * (seed - 1), 2 * (seed + 1));
  const { room, witness, run, finish } = linked(vehicles, seed);
  run(25);
  room.pause(SITELINK_NOTICE_TICKS);
  run(3);
  room.resume(1);
  run(20);
  room.stop(SITELINK_NOTICE_TICKS);

  const hits = finish();
  expect(hits.counted).toBeGreaterThan(20);
  expect(hits.lost).toBe(0);
  expect(witness.worst.walkStep).toBeGreaterThan(0.5);
  for (const measure of ['clockTicks', 'walkStep', 'turnStep'] as const) {
    expect(witness.worst[measure], measure).toBeLessThanOrEqual(PROMISES[measure]);
  }
});

it('counts a hit of the last moment, whose claim stalls twice and whose answer stalls too', () => {
  let delayMs = 105;
  const { room, witness, runUntil, finish } = linked(['warden', 'warden'], 1, () => delayMs);
  // The first hit of the duel is made the last, and from then on everything meets a stall.
  const claims = vi.spyOn(witness.hits, 'claim').mockImplementationOnce(() => {
    delayMs += STALL_MS;
    room.stop(2);
  });
  runUntil(() => claims.mock.calls.length > 0);
  const [[{ seat, tick }]] = claims.mock.calls;
  finish();

  expect(room.world.schedule.endTick - tick).toBeLessThanOrEqual(3);
  expect(room.world.latest('standing', seat).damageDealt).toBeGreaterThan(0);
  expect(toSeconds(room.world.latest('final').tick - tick)).toBeGreaterThan(1.8);
});
