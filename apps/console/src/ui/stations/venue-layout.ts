// Tells the venue's own bays and stations from those that the console keeps for trials and drills.
import { STATION_ROLES, type Bay, type Desk, type Station } from '@podbay/formats';
import type { Choice } from '../kit/words';

export function venueBays({ bays }: Desk): Bay[] {
  return bays.filter(({ kind }) => kind === 'venue');
}

/** As in "Bay 3 at Harbourside", for one at another venue. */
export function bayLabel({ name, site }: Bay): string {
  return site === null || site === name ? name : `${name} at ${site}`;
}

export function bayChoices(desk: Desk): Choice<number>[] {
  return venueBays(desk).map((bay) => ({ value: bay.id, label: bayLabel(bay) }));
}

/** Pods first, and then in the order of their names, so that Pod 10 follows Pod 9. */
export function venueStations(desk: Desk): Station[] {
  const bayIds = new Set(venueBays(desk).map(({ id }) => id));
  const rank = ({ defaultRole }: Station): number => STATION_ROLES.indexOf(defaultRole);
  return desk.stations
    .filter(({ bayId }) => bayIds.has(bayId))
    .sort(
      (a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, undefined, { numeric: true }),
    );
}

export function stationsIn(desk: Desk, bayId: number | undefined): Station[] {
  return venueStations(desk).filter((station) => station.bayId === bayId);
}
