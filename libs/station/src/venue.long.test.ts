import { readSpool, specOf, writeSpool, type Packet } from '@podbay/formats';
import { MILLISECONDS_PER_TICK, Playback, scoresOf, spoolEvents, type World } from '@podbay/sim';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { Venue } from './testing';

const publicState = (world: World, tick: number): Packet[] =>
  world.snapshot(tick).filter(({ kind }) => !specOf(kind).private);

const THIN_ARMOUR = {
  ...SHIPPED_CONTENT,
  'warden.mod': SHIPPED_CONTENT['warden.mod'].replace(/^(laser|energy|explosive)=.*/gm, '$1=0.04'),
};

function openVenue(seed: number, length: number) {
  // The inner zones and thin armour, so that a short mission has deaths and returns in it.
  const dropzones = ['one', 'two', 'three', 'four', 'five', 'six'];
  const pilots = dropzones.map((dropzone) => ({ dropzone, experience: 'veteran' as const }));
  const venue = new Venue(missionOf(pilots, { length, seed }, THIN_ARMOUR), seed);
  const [first, second] = [venue.add('pod', [0]), venue.add('pod', [1])];
  const [bots, camera] = [venue.add('pod', [2, 3, 4, 5]), venue.add('camera')];
  return { venue, first, second, bots, camera };
}

const playbackOf = async (venue: Venue) =>
  new Playback(readSpool(await writeSpool(venue.recording()), 'last.spl'));

describe.each([1, 2, 3])('a venue on a delaying network, seed %d', (seed) => {
  it('replays to the state that was live, and every screen ends with the same scores', async () => {
    const { venue, first, second, bots, camera } = openVenue(seed, 70);
    // What the live cam's world held each time that it took in a batch.
    const seen = new Map<number, Packet[]>();
    const { world } = camera.host;
    const receive = world.receive.bind(world);
    world.receive = (frame, tick) => {
      receive(frame, tick);
      if (frame.tick % 7 === 0) seen.set(frame.tick, publicState(world, frame.tick));
    };

    venue.run(1);
    expect(venue.screens.map(({ station }) => station.state)).toEqual(Array(4).fill('ready'));
    venue.room.launch(2);
    venue.run(15);
    first.reload();
    venue.run(10);
    second.frozen = true;
    venue.run(4);
    expect(venue.room.world.latest('standing', 1).status).not.toBe('active');
    second.frozen = false;
    venue.run(6);
    bots.connect();
    venue.room.pause();
    venue.run(3);
    venue.room.resume(1);
    const latecomer = venue.add('camera');
    venue.run(42);

    expect(venue.room.phase).toBe('finished');
    const scores = scoresOf(venue.room.world);
    expect(scores.reduce((sum, { kills }) => sum + kills, 0)).toBeGreaterThan(2);
    for (const { host } of [first, second, bots, camera, latecomer]) {
      expect(host.world.latest('final')).toBeDefined();
      expect(scoresOf(host.world)).toEqual(scores);
    }

    const playback = await playbackOf(venue);
    expect(seen.size).toBeGreaterThan(200);
    // Forward as in playing, and then backward as in seeking.
    for (const [tick, state] of [
      ...seen,
      ...[...seen].filter((_, index) => index % 10 === 0).reverse(),
    ]) {
      playback.seek(tick);
      expect(publicState(playback.world, tick), `tick ${tick}`).toEqual(state);
    }
    const events = [...spoolEvents(playback)];
    for (const { name, score } of scores) {
      const own = events.filter((event) => event.type === 'score' && event.pilot === name);
      expect(own.reduce((sum, { points }) => sum + points, 0)).toBe(score);
    }
  });

  it("keeps every host's clock within two ticks of the room's, and never steps it back", () => {
    const { venue } = openVenue(seed, 30);
    venue.run(10);
    const last = venue.screens.map(() => 0);
    let [worstError, leastStep] = [0, Infinity];
    venue.run(20, () =>
      venue.screens.forEach(({ host: { roomTick } }, index) => {
        worstError = Math.max(worstError, Math.abs(roomTick - venue.now / MILLISECONDS_PER_TICK));
        leastStep = Math.min(leastStep, roomTick - last[index]);
        last[index] = roomTick;
      }),
    );
    expect(worstError).toBeLessThan(2);
    expect(leastStep).toBeGreaterThan(0);
  });

  it('flies on after the console restarts, into one whole spool', async () => {
    const { venue } = openVenue(seed, 30);
    venue.run(1);
    venue.room.launch(0);
    venue.run(17.3);
    venue.restartConsole();
    venue.run(1);
    venue.room.resume(1);
    venue.run(17);

    const playback = await playbackOf(venue);
    playback.seek(playback.lastTick);
    expect([playback.complete, playback.endTick]).toEqual([true, 1800]);
    for (const { host } of venue.screens)
      expect(scoresOf(host.world)).toEqual(scoresOf(playback.world));
  });
});
