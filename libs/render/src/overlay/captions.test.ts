import { MAX_PILOTS, type Packet } from '@podbay/formats';
import { clockAt, phaseAt, toTicks, World, type Schedule, type Standing } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { captionsAt, MAX_KILL_NOTICES, MAX_RANKING_ROWS, type InstantReplay } from './captions';
import { transcriptOf, type Transcript } from './transcript';

const COUNTDOWN_SECONDS = 5;
const SCHEDULE: Schedule = {
  kind: 'schedule',
  tick: 0,
  startRoomTick: toTicks(COUNTDOWN_SECONDS),
  startTick: 0,
  holdTick: null,
  endTick: toTicks(120),
};
const mission = missionOf(Array.from({ length: MAX_PILOTS }, (_, seat) => ({ name: `P${seat}` })));

/** The lower the seat, the higher the score. */
function standing(seat: number, status: Standing['status'] = 'active'): Standing {
  const tally = { score: 1000 - seat, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
  const life = { life: 1, protectedUntilTick: 0, returnTick: 0, killer: null };
  return { kind: 'standing', tick: 0, seat, status, ...tally, ...life };
}

function kill(seconds: number, seat: number, killer: number | null): Packet {
  const cause = killer === null ? 'ejected' : 'destroyed';
  const wreck = { life: 1, x: 0, y: 0, z: 0, heading: 0, lost: [] };
  return { kind: 'kill', tick: toTicks(seconds), seat, killer, cause, ...wreck };
}

function wordsAt(
  seconds: number,
  goal: number | null = 0,
  news: Packet[] = [],
  replay?: InstantReplay,
): Transcript | null {
  const world = new World(mission);
  const packets = [SCHEDULE, ...mission.seats.map(({ index }) => standing(index)), ...news];
  world.receive({ kind: 'batch', tick: 0, packets });
  const [schedule, roomTick] = [world.schedule ?? SCHEDULE, toTicks(seconds + COUNTDOWN_SECONDS)];
  const clock = clockAt(schedule, roomTick);
  const moment = { tick: toTicks(clock.elapsedSeconds), phase: phaseAt(schedule, roomTick), clock };
  const captions = captionsAt(world, moment, goal, replay);
  return captions && transcriptOf(captions);
}

it('names the followed pilot, their mech, and what is left of its weakest vital zone', () => {
  const zones = mission.seats[3]?.blueprint.zones ?? [];
  const levels = zones.map(({ vital }, zone) => (vital ? (zone === 0 ? 0.75 : 0.1) : 1));
  const hurt: Packet = { kind: 'condition', tick: 0, seat: 3, life: 1, zones: levels };
  expect(wordsAt(1, 3, [hurt])?.caption).toBe('Following P3, Warden, 25%');
  expect(wordsAt(1, 3, [standing(3, 'dead')])?.caption).toBe('Following P3, Warden, Destroyed');
});

it('counts down, shows the time left, and says when the mission is paused or over', () => {
  expect(wordsAt(-2.5)).toMatchObject({ banner: 'Launch in 3', clock: '2:00' });
  expect(wordsAt(0.5)).toMatchObject({ banner: '', clock: '2:00' });
  expect(wordsAt(70, 0, [{ ...SCHEDULE, holdTick: toTicks(61) }])).toMatchObject({
    banner: 'Mission paused',
    clock: '0:59',
  });
  expect(wordsAt(121)).toMatchObject({ banner: 'Mission over', clock: '0:00', ranking: null });
});

it('lists the leaders of a full field, and always the followed pilot', () => {
  const rows = wordsAt(1, 99)?.ranking;
  expect(rows).toHaveLength(MAX_RANKING_ROWS);
  expect(rows?.[0]).toMatchObject({ callsign: 'P0', rank: 1, score: 1000 });
  expect(rows?.at(-1)).toMatchObject({ callsign: 'P99', rank: 100, followed: true });
  expect(wordsAt(11, 99)?.ranking).toBeNull();
});

it('tells the latest kills, newest first', () => {
  const kills = [kill(1, 5, 6), kill(8, 1, 2), kill(9, 3, null)];
  expect(wordsAt(10, 0, kills)?.kills).toEqual(['P3 ejected', 'P2 destroyed P1']);
  const massacre = mission.seats.slice(1).map(({ index }) => kill(9, index, 0));
  expect(wordsAt(10, 0, massacre)?.kills).toHaveLength(MAX_KILL_NOTICES);
});

it('keeps all but the name caption when the camera follows nobody', () => {
  expect(wordsAt(1, null)).toMatchObject({ caption: '', clock: '1:59' });
  expect(wordsAt(1, null)?.ranking).toHaveLength(MAX_RANKING_ROWS);
});

it('says whose kill an instant replay shows', () => {
  const captionOf = (killer: number | null) =>
    wordsAt(1, 4, [], { victim: 4, killer, speed: 0.5 })?.caption;
  expect(captionOf(7)).toBe('Instant replay: P7 destroyed P4');
  expect(captionOf(null)).toBe('Instant replay: P4 was wrecked');
});
