// Who and what plays each host of a mission, and so which bays, pods and pilots it needs.
import { callsignKey, type MissionState } from '@podbay/formats';
import type { Station } from '../database/generated/client';
import type { MissionRow } from './mission-row';
import { outlineOf, stationOf, type OutlineHost } from './outline';
import { LOADED_STATES } from './states';

export type CastRow = Pick<MissionRow, 'id' | 'state' | 'bayId' | 'title' | 'outline' | 'crew'>;

export interface Part {
  host: OutlineHost;
  station: Station | undefined;
  pilot: { id: number; guest: boolean } | undefined;
  /** A seat of a loaded mission that no station has. */
  removed: boolean;
}

export interface Named {
  id: number;
  name: string;
}

/** What a mission has to itself while it is loaded. */
export interface Claim {
  id: number;
  title: string | null;
  bayIds: number[];
  pods: Named[];
  pilots: Named[];
}

export function isLoaded({ state }: { state: MissionState }): boolean {
  return LOADED_STATES.includes(state);
}

export function castOf(row: CastRow, stations: Station[]): Part[] {
  // A station that got an address after the load is no part of the mission.
  const candidates = isLoaded(row)
    ? stations.filter(({ missionId }) => missionId === row.id)
    : stations;
  return outlineOf(row).hosts.map((host) => {
    const callsign = host.bot ? null : host.callsign;
    const hasPod = callsign !== null && isLoaded(row);
    const station = hasPod
      ? candidates.find(({ seat }) => seat === host.seat)
      : stationOf(host, candidates);
    const key = callsign === null ? null : callsignKey(callsign);
    const pilot = row.crew.find((member) => member.callsignKey === key)?.pilot;
    return { host, station, pilot, removed: hasPod && !station };
  });
}

export function claimOf({ id, title, bayId }: CastRow, cast: Part[]): Claim {
  const parts = cast.filter(({ host, removed }) => host.seat !== null && !removed);
  const pods = parts.flatMap(({ station }) => station ?? []);
  const pilots = parts.flatMap(({ host, pilot }) =>
    pilot ? [{ id: pilot.id, name: host.callsign ?? host.address }] : [],
  );
  return { id, title, bayIds: bayIdsOf(bayId, pods), pods, pilots };
}

export function bayIdsOf(ownBayId: number | null, pods: Station[]): number[] {
  return [...new Set([ownBayId ?? [], pods.map(({ bayId }) => bayId)].flat())];
}

export function sharesBay(one: Pick<Claim, 'bayIds'>, other: Pick<Claim, 'bayIds'>): boolean {
  return one.bayIds.some((id) => other.bayIds.includes(id));
}

export function inBoth(these: Named[], those: Named[]): Named[] {
  return these.filter(({ id }) => those.some((other) => other.id === id));
}

/** As it is called in the middle of a sentence. */
export function nameOf({ id, title }: Pick<Claim, 'id' | 'title'>): string {
  return title ? `mission ${id} (${title})` : `mission ${id}`;
}
