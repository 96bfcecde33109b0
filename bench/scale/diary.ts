// Three years of a venue, up to now: when each mission flew, and who was in it.
import { itemAt } from '@podbay/formats';
import { pick } from './names';
import { BAY_IDS, SEATS } from './premises';

export const PILOTS = 100_000;
/** One in 101 is aborted, which leaves 50,000 with results. */
export const MISSIONS = 50_500;
/** The first pilots, one of whom is in nearly every mission. */
export const REGULARS = 20;
export const LENGTH_SECONDS = 600;

const TODAY = 100;
const WEEK = [30, 30, 35, 40, 55, 70, 65];
const DAY_MS = 24 * 60 * 60_000;
const CYCLE_MS = 13 * 60_000;
/** A party starts once in this many missions, and every fourth is a league night. */
const PARTY_EVERY = 80;
const ROUNDS = 4;

export interface Gathering {
  id: number;
  isLeague: boolean;
  flightsEach: number;
  pilotIds: number[];
}

export interface Outing {
  id: number;
  bayId: number;
  endedAt: Date;
  isAborted: boolean;
  pilotIds: number[];
  party?: Gathering;
  round?: number;
}

export const isGuest = (pilotId: number): boolean => pilotId > REGULARS && pilotId % 10 >= 7;

/** Oldest first. */
export function* outings(random: () => number): Generator<Outing> {
  const ends = endsUpTo(Date.now() - CYCLE_MS);
  let heats: Pick<Outing, 'party' | 'round' | 'pilotIds'>[] = [];
  for (let id = 1; id <= MISSIONS; id++) {
    if (id % PARTY_EVERY === 0) heats = heatsOf(id / PARTY_EVERY, crowdAt(id, 2 * SEATS, random));
    yield {
      id,
      bayId: pick(BAY_IDS, id),
      endedAt: itemAt(ends, id - 1),
      isAborted: id % 101 === 50,
      ...(heats.shift() ?? { pilotIds: crowdAt(id, SEATS, random) }),
    };
  }
}

function endsUpTo(lastMs: number): Date[] {
  const ends: Date[] = [];
  for (let daysAgo = 0; ends.length < MISSIONS; daysAgo++) {
    for (let left = 0; left < (daysAgo === 0 ? TODAY : pick(WEEK, daysAgo)); left++) {
      ends.push(new Date(lastMs - daysAgo * DAY_MS - (left * CYCLE_MS) / BAY_IDS.length));
    }
  }
  return ends.slice(0, MISSIONS).reverse();
}

/** Two newcomers, a regular, and pilots of the roster who have come back. */
function crowdAt(missionId: number, size: number, random: () => number): number[] {
  const newest = Math.max(Math.ceil((missionId * PILOTS) / MISSIONS), 2 * size);
  const crowd = new Set([newest - 1, newest, 1 + Math.floor(random() * REGULARS)]);
  while (crowd.size < size) {
    const pilotId = 1 + Math.floor(random() ** 2 * newest);
    if (!isGuest(pilotId)) crowd.add(pilotId);
  }
  return [...crowd];
}

function heatsOf(id: number, pilotIds: number[]): Pick<Outing, 'party' | 'round' | 'pilotIds'>[] {
  const party = { id, isLeague: id % 4 === 3, flightsEach: ROUNDS, pilotIds };
  const heats = Array.from({ length: 2 * ROUNDS }, (_, heat) => ({
    party,
    round: 1 + (party.isLeague ? heat : Math.floor(heat / 2)),
    pilotIds: pilotIds.filter((_, place) => (place >> Math.floor(heat / 2)) % 2 === heat % 2),
  }));
  const final = { party, round: 0, pilotIds: pilotIds.slice(0, SEATS) };
  return party.isLeague ? [...heats, final] : heats;
}
