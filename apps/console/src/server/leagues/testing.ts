// League nights in memory, for the tests of what is pure.
import { DEFAULT_PLACE_POINTS, itemAt } from '@podbay/formats';
import type { Berth } from '../groups/berths';
import { STARTING_PRESETS } from '../presets/starting-presets';
import { FINAL_ROUND, missionsOf, type Entrant, type Heat, type Night, type Result } from './night';
import type { Plan } from './plan';

let lastId = 0;

export function entrant(pilotId: number): Entrant {
  const habits = { guest: true, vehicle: null, experience: null };
  return { pilotId, callsign: `P${pilotId}`, ...habits, isOut: false, lot: -pilotId };
}

/** Its pilots count from 1, and the lower wins the lot. */
export function nightOf(pilots: number, changes: Partial<Night> = {}): Night {
  return {
    id: 1,
    name: 'League',
    createdAt: new Date(0),
    setting: { ...itemAt(STARTING_PRESETS, 0).settings, fillTo: 0 },
    flightsEach: 2,
    points: DEFAULT_PLACE_POINTS,
    finalists: 2,
    autoFinal: false,
    bayIds: [1, 2],
    isClosed: false,
    entrants: Array.from({ length: pilots }, (_, index) => entrant(index + 1)),
    heats: [],
    final: undefined,
    hadFinal: false,
    ...changes,
  };
}

export function bayOf(id: number, pods: number): Berth {
  const names = Array.from({ length: pods }, (_, pod) => `pod-${id}-${pod}`);
  const inService = names.map((name) => ({ name, address: name, online: true }));
  return { bayIds: [id], name: `Bay ${id}`, site: null, pods: inService, screens: [] };
}

/** A finished heat, best first. A number is a pilot's id, and null a bot. */
export function flown(...places: (number | null | Partial<Result>)[]): Heat {
  const results = places.map((place, index) => {
    const given = place === null || typeof place === 'number' ? { pilotId: place } : place;
    const plain = { pilotId: null, name: `P${given.pilotId}`, score: 0, kills: 0 };
    return { ...plain, bot: place === null, rank: index + 1, ...given };
  });
  const id = ++lastId;
  return {
    id,
    round: 1,
    state: 'finished',
    isVoid: false,
    bayId: 1,
    queueOrder: 0,
    seats: [],
    results,
  };
}

/** The night as it would be read once the plan was stored. */
export function following(night: Night, { fixtures, scrapped }: Plan): Night {
  const made = fixtures.map(({ replaces, round, crew, bay }): Heat => ({
    ...(replaces ?? { ...flown(), state: 'scheduled' }),
    round,
    bayId: itemAt(bay.bayIds, 0),
    seats: crew.map((pilot, seat) => ({ ...pilot, address: itemAt(bay.pods, seat).address })),
  }));
  const before = missionsOf(night).filter((heat) => !scrapped.includes(heat));
  const all = [...new Map([...before, ...made].map((heat) => [heat.id, heat])).values()];
  return {
    ...night,
    heats: all.filter(({ round }) => round !== FINAL_ROUND),
    final: all.find(({ round }) => round === FINAL_ROUND),
  };
}
