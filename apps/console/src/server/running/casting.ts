// Which station plays each part of an egg.
import type { StationRole } from '@podbay/formats';
import type { Station } from '../database/generated/client';
import { stationOf, type OutlineHost } from '../missions/outline';

/** A station with no mission stays in the role that it has, and waits there. */
export const RELEASED = { missionId: null, seat: null, isSeated: false } as const;

export interface Part {
  stationId: number;
  eggRole: StationRole;
  seat: number | null;
}

export function cast(hosts: readonly OutlineHost[], stations: Station[]): Part[] {
  return hosts.flatMap((host) => {
    const station = stationOf(host, stations);
    return station ? [{ stationId: station.id, eggRole: roleOf(host), seat: host.seat }] : [];
  });
}

/** A pod with no seat has a camera ship, and so shows what a camera host does. */
function roleOf({ role, seat }: OutlineHost): StationRole {
  if (seat !== null) return 'pod';
  return role === 'review' ? 'review' : 'camera';
}
