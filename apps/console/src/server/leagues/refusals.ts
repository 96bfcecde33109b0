// The changes that a league night cannot take, and why.
import { MAX_PILOTS } from '@podbay/formats';
import { refuse } from '../running/refuse';
import {
  crewOf,
  isFinalLaunched,
  isQueued,
  present,
  shortfall,
  type Entrant,
  type Night,
} from './night';
import type { Plan } from './plan';

export function refuseUnlessOn(night: Night): void {
  if (isFinalLaunched(night)) {
    refuse('The final has been launched, so the night is settled. Abort or void it to go back.');
  }
  if (night.isClosed) refuse(`${night.name} was ended early. Take it up again first.`);
}

export function refuseCrowd({ entrants }: Night): void {
  if (entrants.length > MAX_PILOTS) refuse(`A league night has at most ${MAX_PILOTS} pilots.`);
}

/** Fewer flights each must not take away one that somebody has had. */
export function refuseFewerFlights(night: Night): void {
  const crews = night.heats.filter((heat) => !isQueued(heat)).map(crewOf);
  const ahead = present(night).find((entrant) => shortfall(night, crews, entrant) < 0);
  if (!ahead) return;
  const flights = night.flightsEach - shortfall(night, crews, ahead);
  refuse(`${ahead.callsign} has had ${flights} flights, so nobody can have fewer.`);
}

/** Each of a late entry's heats needs somebody else in it. */
export function refuseLateness({ pilotId, callsign }: Entrant, { fixtures }: Plan): void {
  const seats = fixtures.flatMap(({ crew }) => crew);
  const own = seats.filter((pilot) => pilot.pilotId === pilotId).length;
  if (own <= seats.length - own) return;
  refuse(
    `It is too late for ${callsign}, who would have to fly alone to catch up. Give everyone another flight in the rules first.`,
  );
}
