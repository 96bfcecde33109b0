// Fits an egg from elsewhere to this venue's stations.
import {
  fliesMech,
  needsStation,
  sameAddress,
  withoutHost,
  type Egg,
  type EggHost,
  type Station,
} from '@podbay/formats';
import { asBot, DEFAULT_SKILL } from './bots';
import { atAddress, withHost } from './draft';

/** What becomes of a host: a station's id, a bot in its place, or nothing. */
export type Target = number | 'bot' | 'out';

export interface Match {
  host: EggHost;
  target: Target;
}

/** The bay of the first of the egg's stations that the venue has. */
export function bayOf(egg: Egg, stations: readonly Station[]): number | undefined {
  const known = egg.hosts.flatMap(({ address }) => atAddress(stations, address) ?? []);
  return known[0]?.bayId;
}

export function unusedStations(egg: Egg, stations: readonly Station[]): Station[] {
  return stations.filter(({ address }) => !atAddress(egg.hosts, address));
}

/**
 * A match for each host that needs a station and is not one of `known`: the next spare station
 * of its role in the bay, or else a bot if it flies a mech, or else nothing.
 */
export function suggestMatches(
  egg: Egg,
  known: readonly Station[],
  bayId: number | undefined,
): Match[] {
  const spare = new Set(unusedStations(egg, known).filter((station) => station.bayId === bayId));
  return egg.hosts
    .filter((host) => needsStation(host) && !atAddress(known, host.address))
    .map((host) => {
      const station = [...spare].find(({ defaultRole }) => defaultRole === host.role);
      if (!station) return { host, target: fliesMech(host) ? 'bot' : 'out' };
      spare.delete(station);
      return { host, target: station.id };
    });
}

/** Whether this match names a station that an earlier one already has. */
export function clashes(match: Match, matches: readonly Match[]): boolean {
  const first = matches.find(({ target }) => target === match.target);
  return typeof match.target === 'number' && first !== match;
}

export function applyMatches(
  egg: Egg,
  matches: readonly Match[],
  stations: readonly Station[],
): Egg {
  return matches.reduce((matched, { host, target }) => {
    if (target === 'bot') {
      return withHost(matched, asBot(matched, host, host.experience ?? DEFAULT_SKILL));
    }
    const station = stations.find(({ id }) => id === target);
    return station
      ? readdress(matched, host.address, station.address)
      : withoutHost(matched, host.address);
  }, egg);
}

/** The host keeps its seat, and the keys of its page that Podbay does not know. */
function readdress(egg: Egg, from: string, to: string): Egg {
  const moved = (address: string): string => (sameAddress(address, from) ? to : address);
  return {
    ...egg,
    hosts: egg.hosts.map((host) => ({ ...host, address: moved(host.address) })),
    extras: egg.extras.map((page) => ({ ...page, name: moved(page.name) })),
  };
}
