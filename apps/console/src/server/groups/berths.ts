// The places that a group can fly in, and which of them is best.
import { itemAt, type Opening, type StationRole } from '@podbay/formats';
import { sharesBay, type Named } from '../missions/cast';
import { plan, type PlannedFlight, type Situation } from '../timeline/plan';

/** A bay, or several joined, with its stations that are in service. */
export interface Berth extends Pick<Opening, 'bayIds' | 'name' | 'site' | 'pods'> {
  /** Its live cams and review stations. */
  screens: { address: string; role: StationRole }[];
}

export interface Wish {
  pilots: number;
  /** In seconds. */
  length: number;
  /** Those of its pilots who may be in other missions. */
  known?: Named[];
  /** Where it would rather be, if that is no later. */
  homeBayId?: number | null;
  /** The other venue that it is at. */
  site?: string | null;
}

/** Pods that are switched off are filled last. */
export function onlineFirst(a: { online: boolean }, b: { online: boolean }): number {
  return Number(b.online) - Number(a.online);
}

/** Pods are filled venue by venue, so that one which is switched off sends nobody across town. */
export function joined(berths: Berth[]): Berth {
  const sites = [...new Set(berths.map(({ site }) => site))].sort(
    (a, b) => Number(a !== null) - Number(b !== null),
  );
  const podsAt = (site: string | null): Berth['pods'] =>
    berths.flatMap((berth) => (berth.site === site ? berth.pods : [])).sort(onlineFirst);
  return {
    bayIds: berths.flatMap(({ bayIds }) => bayIds),
    name: berths.map(({ name }) => name).join(' + '),
    site: sites.at(-1) ?? null,
    pods: sites.flatMap(podsAt),
    screens: berths.flatMap(({ screens }) => screens),
  };
}

/** Each venue's own berths, and then the SiteLinks that would take a bay's overflow. */
export function berthsFor(pilots: number, bays: Berth[]): Berth[] {
  const usable = bays.filter(({ pods }) => pods.length > 0);
  const at = (site: string | null): Berth[] => usable.filter((bay) => bay.site === site);
  const sites = [...new Set(usable.map(({ site }) => site))];
  const away = usable.filter(({ site }) => site !== null);
  const links = at(null)
    .filter(({ pods }) => pods.length < pilots)
    .flatMap((home) => away.map((other) => joined([home, other])))
    .filter(({ pods }) => pods.length >= pilots);
  return [...sites.flatMap((site) => underOneRoof(pilots, at(site))), ...links];
}

/**
 * Each bay that seats so many, or if none does, each shortest run of neighbours that does. When
 * even the whole venue is too small, it is the one berth given.
 */
function underOneRoof(pilots: number, usable: Berth[]): Berth[] {
  for (let span = 1; span <= usable.length; span++) {
    const runs = usable
      .slice(span - 1)
      .map((_, first) => joined(usable.slice(first, first + span)));
    const fitting = runs.filter(({ pods }) => pods.length >= pilots || span === usable.length);
    if (fitting.length > 0) return fitting;
  }
  return [];
}

/** Best first: at the group's own venue, with enough pods switched on, and then the soonest. */
export function rankBerths(berths: Berth[], wish: Wish, situation: Situation): (Berth & Opening)[] {
  const openings = berths.map((berth) => ({ ...berth, ...estimate(berth, wish, situation) }));
  const startMs = ({ estimatedStartAt }: Opening): number => Date.parse(estimatedStartAt);
  const criteria: ((opening: Opening) => number)[] = [
    ({ site }) => Number(site !== (wish.site ?? null)),
    ({ pods }) => Number(pods.filter(({ online }) => online).length < Math.max(wish.pilots, 1)),
    (opening) => (opening.ahead > 0 ? startMs(opening) : 0),
    ({ bayIds }) => Number(!bayIds.some((id) => id === wish.homeBayId)),
    startMs,
  ];
  return openings.sort((a, b) => criteria.map((of) => of(a) - of(b)).find(Boolean) ?? 0);
}

/** Plans the day as if the group were at the back of the queue. */
function estimate(
  berth: Berth,
  { length, known = [] }: Wish,
  situation: Situation,
): Pick<Opening, 'ahead' | 'estimatedStartAt'> {
  const flight: PlannedFlight = {
    id: 0,
    title: null,
    bayIds: berth.bayIds,
    pods: [],
    pilots: known,
    lengthMs: length * 1000,
    bookedMs: null,
    autoLoad: true,
    queueOrder: Infinity,
    stuck: false,
    loaded: null,
  };
  const slots = plan({ ...situation, flights: [...situation.flights, flight] });
  const place = slots.findIndex((slot) => slot.flight === flight);
  const { startMs, awaits } = itemAt(slots, place);
  const ahead = slots
    .slice(0, place)
    .filter((slot) => slot === awaits || sharesBay(slot.flight, flight))
    .filter((slot) => slot.flight.loaded || !slot.flight.stuck);
  return { ahead: ahead.length, estimatedStartAt: new Date(startMs).toISOString() };
}
