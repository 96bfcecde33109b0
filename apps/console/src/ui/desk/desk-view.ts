// Sorts the live desk into what is running, what is next and what is wrong.
import {
  stationsNear,
  type Bay,
  type Desk,
  type MissionHost,
  type MissionView,
  type Station,
} from '@podbay/formats';
import { stationsIn, venueStations } from '../stations/venue-layout';

/** The group before or after the one that a bay is flying. */
export interface Neighbour {
  mission: MissionView;
  /** Set where the mission joins bays, and an earlier one of them shows it. */
  shownIn: Bay | undefined;
}

export interface BayGroups {
  bay: Bay;
  next: Neighbour | undefined;
  last: Neighbour | undefined;
}

/** One panel of the desk: a bay, or all those that a loaded mission joins. */
export interface BayView {
  /** The first of its bays. */
  bayId: number;
  title: string;
  bays: BayGroups[];
  stations: Station[];
  loaded: MissionView | undefined;
}

export interface HelpCall {
  station: Station;
  callsign: string | null;
  calledAt: string;
}

export function queueOf({ missions }: Desk): MissionView[] {
  return missions.filter(({ state }) => state === 'scheduled');
}

function loadedOf({ missions }: Desk): MissionView[] {
  return missions.filter(({ state }) => state !== 'scheduled');
}

/** A bay that the console keeps for a trial or a drill is shown only while it has a mission. */
export function bayViews(desk: Desk): BayView[] {
  const [loadedMissions, queue] = [loadedOf(desk), queueOf(desk)];
  const shown = desk.bays.filter((bay) => bay.kind === 'venue' || firstIn(bay, desk.missions));

  const neighbour = (bay: Bay, missions: MissionView[]): Neighbour | undefined => {
    const mission = firstIn(bay, missions);
    const first = shown.find((other) => firstIn(other, missions) === mission);
    return mission && { mission, shownIn: first === bay ? undefined : first };
  };

  return shown.flatMap((bay) => {
    const { mission: loaded, shownIn } = neighbour(bay, loadedMissions) ?? {};
    if (shownIn) return [];
    const bays = loaded
      ? shown.filter((other) => firstIn(other, loadedMissions) === loaded)
      : [bay];
    return {
      bayId: bay.id,
      title: bays.map(({ name }) => name).join(' + '),
      bays: bays.map((each) => ({
        bay: each,
        next: neighbour(each, queue),
        last: neighbour(each, desk.results),
      })),
      stations: bays.flatMap(({ id }) => stationsIn(desk, id)),
      loaded,
    };
  });
}

function firstIn(bay: Bay, missions: MissionView[]): MissionView | undefined {
  return missions.find(({ bayIds }) => bayIds.includes(bay.id));
}

/** The part that a station has in a loaded mission. */
function partOf(desk: Desk, { id }: Station): MissionHost | undefined {
  return loadedOf(desk)
    .flatMap(({ hosts }) => hosts)
    .find(({ station, removed }) => station?.id === id && !removed);
}

/**
 * The pods that could take a pilot of this mission at once, those in its own bays first. They are at
 * the venue of the pod that the pilot is leaving, or else at any of the mission's.
 */
export function sparePods(
  desk: Desk,
  { bayIds }: Pick<MissionView, 'bayIds'>,
  leavingId?: number,
): Station[] {
  const leaving = desk.stations.find(({ id }) => id === leavingId);
  const near = (leaving ? [leaving.bayId] : bayIds).flatMap((bayId) =>
    stationsNear(bayId, desk.stations, desk.bays),
  );
  const isAway = ({ bayId }: Station): number => Number(!bayIds.includes(bayId));
  return inService(desk)
    .filter(({ defaultRole, health }) => defaultRole === 'pod' && health.online && !health.fault)
    .filter((station) => near.includes(station) && !partOf(desk, station))
    .sort((a, b) => isAway(a) - isAway(b));
}

/** Whoever has waited longest comes first. */
export function helpCalls(desk: Desk): HelpCall[] {
  return desk.stations
    .flatMap((station) => {
      const calledAt = station.helpCalledAt;
      return calledAt
        ? { station, callsign: partOf(desk, station)?.callsign ?? null, calledAt }
        : [];
    })
    .sort((a, b) => a.calledAt.localeCompare(b.calledAt));
}

/** Nobody needs to be told again about a station that they have taken out of service. */
function inService(desk: Desk): Station[] {
  return venueStations(desk).filter(({ outOfService }) => outOfService === null);
}

/** Another venue may simply be shut, which its bay's panel says once for all its stations. */
export function offlineStations(desk: Desk): Station[] {
  const isUp = ({ health }: Station): boolean => health.online;
  const shut = desk.bays.filter(
    ({ id, site }) => site !== null && !stationsIn(desk, id).some(isUp),
  );
  return inService(desk).filter(
    (station) => !isUp(station) && !shut.some(({ id }) => id === station.bayId),
  );
}

export function unpluggedStations(desk: Desk): Station[] {
  return inService(desk).filter(({ health }) => health.unplugged.length > 0);
}

/** Those whose browser will not play sound until someone touches them. */
export function mutedStations(desk: Desk): Station[] {
  return inService(desk).filter(({ health }) => health.audio === 'blocked');
}

export function isUnused(desk: Desk): boolean {
  return venueStations(desk).length + desk.missions.length + desk.results.length === 0;
}
