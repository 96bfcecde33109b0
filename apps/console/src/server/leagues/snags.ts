// Says what has come between a night and its plan, in words that the operator can act on.
import type { LeagueSnag } from '@podbay/formats';
import type { Berth } from '../groups/berths';
import type { Member } from '../parties/standings';
import {
  crewOf,
  isFinalLaunched,
  isOpen,
  isQueued,
  isUnlaunched,
  shortfall,
  shortOfFlights,
  type Heat,
  type Night,
} from './night';
import { finalBay, isGrounded } from './pods';
import { standingsOf } from './standings';

const MOST_NAMED = 4;

export function snagOf(night: Night, bays: Berth[]): LeagueSnag | null {
  if (night.isClosed || isFinalLaunched(night)) return null;
  const { final, heats } = night;
  const isFinalNext = final !== undefined && !heats.some(isOpen);
  const message = isFinalNext ? finalSnag(night, final, bays) : heatSnag(night, bays);
  return message ? { message, remedy: isFinalNext ? 'final' : 'replan' } : null;
}

function heatSnag(night: Night, bays: Berth[]): string | undefined {
  const { heats, entrants, final } = night;
  if (final) return 'A heat is still to fly, so the final should wait for it.';
  if (heats.some((heat) => isGrounded(heat, bays)))
    return 'A heat has a pod that is out of service.';
  const short = shortOfFlights(night);
  if (short.length > 0) return `${named(short)} would end with too few flights.`;

  const crews = heats.map(crewOf);
  const extra = entrants.filter((entrant) => {
    const own = heats.filter((heat) => crewOf(heat).includes(entrant.pilotId));
    if (entrant.isOut) return own.some(isUnlaunched);
    return own.some(isQueued) && shortfall(night, crews, entrant) < 0;
  });
  return extra.length > 0 ? `${named(extra)} would fly more often than they should.` : undefined;
}

function finalSnag(night: Night, final: Heat, bays: Berth[]): string | undefined {
  if (isGrounded(final, bays)) return 'The final has a pod that is out of service.';
  const seeds = standingsOf(night, finalBay(night, bays)?.pods.length).filter(({ seed }) => seed);
  const seated = crewOf(final);
  const missing = seeds.filter(({ pilotId }) => !seated.includes(pilotId));
  if (missing.length > 0) {
    return `By the standings, ${named(missing)} should be in the final. Re-seed it, or mark a no-show.`;
  }
  const isAsSeeded = seated.join() === seeds.map(({ pilotId }) => pilotId).join();
  return isAsSeeded ? undefined : 'The final is no longer in the order of the standings.';
}

function named(pilots: Member[]): string {
  if (pilots.length > MOST_NAMED) return `${pilots.length} pilots`;
  return new Intl.ListFormat('en-GB').format(pilots.map(({ callsign }) => callsign));
}
