// Sorts the live desk into what is running, what is next and what is wrong.
import type { Bay, Desk, MissionView, Station } from '@podbay/formats';
import { stationsIn, venueStations } from '../stations/venue-layout';

export interface BayView {
  bay: Bay;
  stations: Station[];
  loaded: MissionView | undefined;
  next: MissionView | undefined;
}

export function queueOf({ missions }: Desk): MissionView[] {
  return missions.filter(({ state }) => state === 'scheduled');
}

/** A bay that the console keeps for a trial or a drill is shown only while it has a mission. */
export function bayViews(desk: Desk): BayView[] {
  return desk.bays
    .map((bay) => {
      const missions = desk.missions.filter(({ bayId }) => bayId === bay.id);
      return {
        bay,
        stations: stationsIn(desk, bay.id),
        loaded: missions.find(({ state }) => state !== 'scheduled'),
        next: missions.find(({ state }) => state === 'scheduled'),
      };
    })
    .filter(({ bay, loaded, next }) => bay.kind === 'venue' || (loaded ?? next));
}

export function offlineStations(desk: Desk): Station[] {
  return venueStations(desk).filter(({ health }) => !health.online);
}

/** Those whose browser will not play sound until someone touches them. */
export function mutedStations(desk: Desk): Station[] {
  return venueStations(desk).filter(({ health }) => health.audio === 'blocked');
}

export function isUnused(desk: Desk): boolean {
  return venueStations(desk).length === 0 && desk.missions.length === 0;
}
