// A league night as it is stored, and the plain facts that follow from that.
import type {
  LeagueRules,
  LeagueStage,
  Level,
  MissionSettings,
  MissionState,
} from '@podbay/formats';
import type { Member } from '../parties/standings';

/** A mission's round is its heat's number, or this. A re-fly keeps it. */
export const FINAL_ROUND = 0;

/** A guest who has yet to be stored has a negative id. */
export interface Entrant extends Member {
  guest: boolean;
  vehicle: string | null;
  experience: Level | null;
  isOut: boolean;
  lot: number;
}

/** A person in a heat. */
export interface Seat extends Member {
  address: string;
  vehicle: string | null;
  experience: Level | null;
}

export interface Result {
  /** Null for a bot, and for a pilot who has been deleted. */
  pilotId: number | null;
  name: string;
  bot: boolean;
  rank: number;
  score: number;
  kills: number;
}

/** A heat, or a final. */
export interface Heat {
  id: number;
  round: number;
  state: MissionState;
  /** The operator voided it, or stopped it before it had been flown. */
  isVoid: boolean;
  bayId: number | null;
  queueOrder: number;
  /** Empty once it is over. */
  seats: Seat[];
  /** Empty until it has finished. */
  results: Result[];
}

export interface Night extends LeagueRules {
  /** 0 until it is stored. */
  id: number;
  name: string;
  createdAt: Date;
  setting: MissionSettings;
  bayIds: number[];
  isClosed: boolean;
  entrants: Entrant[];
  /** In the order that they fly. */
  heats: Heat[];
  /** The latest that is neither aborted nor void. */
  final: Heat | undefined;
  /** One has been queued, even if it came to nothing. */
  hadFinal: boolean;
}

export const counts = ({ state, isVoid }: Heat): boolean => state === 'finished' && !isVoid;
export const isOpen = ({ state }: Heat): boolean => state !== 'finished' && state !== 'aborted';
export const isQueued = ({ state }: Heat): boolean => state === 'scheduled';
/** Its pilots may be in their pods already. */
export const isBoarding = ({ state }: Heat): boolean => state === 'loading' || state === 'ready';
export const isUnlaunched = (heat: Heat): boolean => isQueued(heat) || isBoarding(heat);

export function isFinalLaunched({ final }: Night): boolean {
  return final !== undefined && !isUnlaunched(final);
}

export function missionsOf({ heats, final }: Night): Heat[] {
  return final ? [...heats, final] : heats;
}

export function present({ entrants }: Night): Entrant[] {
  return entrants.filter(({ isOut }) => !isOut);
}

/** In place of any entry that they had. */
export function withEntrant(night: Night, entrant: Entrant): Night {
  const others = night.entrants.filter(({ pilotId }) => pilotId !== entrant.pilotId);
  return { ...night, entrants: [...others, entrant] };
}

/** The pilots for whom it is a flight, or will be. */
export function crewOf(heat: Heat): number[] {
  const people = counts(heat) ? heat.results : heat.seats;
  return people.flatMap(({ pilotId }) => pilotId ?? []);
}

/** How many flights these crews leave a pilot short of. It is negative when they give too many. */
export function shortfall(night: Night, crews: number[][], { pilotId }: Member): number {
  return night.flightsEach - crews.filter((crew) => crew.includes(pilotId)).length;
}

/** Those whom the heats, flown and to come, leave with too few flights. */
export function shortOfFlights(night: Night): Entrant[] {
  const crews = night.heats.map(crewOf);
  return present(night).filter((entrant) => shortfall(night, crews, entrant) > 0);
}

export function stageOf(night: Night): LeagueStage {
  if (night.final) return counts(night.final) ? 'finished' : 'final';
  if (night.heats.some(isOpen)) return 'heats';
  if (night.isClosed) return 'finished';
  if (shortOfFlights(night).length > 0) return 'heats';
  return night.finalists > 0 ? 'final' : 'finished';
}
