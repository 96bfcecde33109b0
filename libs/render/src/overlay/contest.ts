// How the sides stand at an instant: the teams' scores, and who has the hill or the beacon.
import { itemAt, type ScoreRow } from '@podbay/formats';
import {
  objectiveOf,
  scoresOf,
  teamScoresOf,
  type Seat,
  type TeamScore,
  type World,
} from '@podbay/sim';

export interface Team extends TeamScore {
  color: string;
}

export interface Contest {
  /** Best first. Empty in a scenario without teams. */
  teams: Team[];
  /** The colour is the holder's. Null with no hill or beacon. */
  hold: { news: string; color: string | null } | null;
}

const HOLD_WORDS = {
  hill: { free: 'The hill is open', has: 'holds the hill', have: 'You hold the hill' },
  beacon: { free: 'The beacon is loose', has: 'has the beacon', have: 'You have the beacon' },
};

/** Each in the colour of its mechs' bands. */
export function teamsOf(scores: readonly ScoreRow[], seats: readonly Seat[]): Team[] {
  return teamScoresOf(scores).flatMap((total) => {
    const member = seats.find(({ team }) => team === total.team);
    return member ? { ...total, color: member.teamColor } : [];
  });
}

/** `reader` is the seat that is called "you". */
export function contestAt(world: World, tick: number, reader: number | null = null): Contest {
  const { seats } = world.mission;
  return {
    teams: seats.some(({ team }) => team !== null) ? teamsOf(scoresOf(world), seats) : [],
    hold: holdAt(world, tick, reader),
  };
}

function holdAt(world: World, tick: number, reader: number | null): Contest['hold'] {
  const objective = objectiveOf(world, null, tick);
  if (!objective || objective.kind === 'target') return null;
  const { kind, holder, contested } = objective;
  if (contested) return { news: `The ${kind} is contested`, color: null };
  const { free, has, have } = HOLD_WORDS[kind];
  if (holder === null) return { news: free, color: null };
  const { callsign, teamColor: color } = itemAt(world.mission.seats, holder);
  return { news: holder === reader ? have : `${callsign} ${has}`, color };
}
