// What stands in the way of a mission's next step, and what is only odd, in the operator's words.
import type { MissionHost, MissionView, StationHealth } from '@podbay/formats';
import { hostBlocker, launchWarnings } from '@podbay/sim';
import type { Station } from '../database/generated/client';
import { isLoaded, sharesBay, type CastRow, type Claim, type Named, type Part } from './cast';
import { stationOf } from './outline';

/** The rest of the venue, as it stands. */
export interface Surroundings {
  bays: Named[];
  stations: Station[];
  /** Of the missions that are loaded. */
  claims: Claim[];
  isOnline(station: Station): boolean;
  /** Null unless the mission is loaded. */
  healthOf(part: Part, missionId: number): StationHealth | null;
}

type Review = Pick<MissionView, 'hosts' | 'blockers' | 'warnings'>;
type Trouble = { blocker?: string; warning?: string };
type Host = Omit<MissionHost, 'blocker'>;

export function review(row: CastRow, cast: Part[], claim: Claim, around: Surroundings): Review {
  const isQueued = row.state === 'scheduled';
  const occupants = isQueued ? around.claims.filter((other) => sharesBay(claim, other)) : [];
  const blockers = occupants.map((occupant) => occupied(claim, occupant, around.bays));
  const warnings: string[] = [];
  const elsewhere = around.claims.filter(
    (other) => other.id !== row.id && !occupants.includes(other),
  );

  const hosts = cast.map((part): MissionHost => {
    const host = hostOf(part, around.healthOf(part, row.id));
    const { blocker, warning }: Trouble = isQueued
      ? loadTrouble(part, elsewhere, around)
      : isLoaded(row)
        ? launchTrouble(part, host, elsewhere, around)
        : {};
    // Nothing is waiting on a mission that is running.
    const list = row.state === 'running' ? warnings : blockers;
    if (blocker) list.push(blocker);
    if (warning) warnings.push(warning);
    return { ...host, blocker: (list === blockers && blocker) || null };
  });
  return { hosts, blockers: [...new Set(blockers)], warnings: [...new Set(warnings)] };
}

/** Why a pod cannot be flown until the operator does something about it. */
export function unfitness({ host, station }: Part): string | undefined {
  if (host.seat === null || host.bot) return undefined;
  if (station) return outOfService(station);
  return `No station has the address ${host.address}. Choose a station or a bot for it.`;
}

function hostOf({ host, station, pilot, removed }: Part, health: StationHealth | null): Host {
  return {
    ...host,
    pilotId: pilot?.id ?? null,
    guest: pilot?.guest ?? false,
    station: station ? { id: station.id, name: station.name } : null,
    health,
    removed,
    // Only a loaded mission has health, and before that the pod may be another pilot's.
    isSeated: health !== null && station?.isSeated === true,
  };
}

function occupied(claim: Claim, occupant: Claim, bays: Named[]): string {
  const names = bays
    .filter(({ id }) => claim.bayIds.includes(id) && occupant.bayIds.includes(id))
    .map(({ name }) => name);
  const where = claim.bayIds.length === 1 ? 'this bay' : names.join(' and ');
  return `Mission ${occupant.id} is still loaded in ${where}.`;
}

function loadTrouble(part: Part, elsewhere: Claim[], around: Surroundings): Trouble {
  const { host, station, pilot } = part;
  if (host.bot || host.role === 'console') return {};
  const flying = elsewhere.find(({ pilots }) => pilots.some(({ id }) => id === pilot?.id));
  const blocker =
    unfitness(part) ?? (flying && `${host.callsign} is still in mission ${flying.id}.`);
  if (blocker) return { blocker };
  if (!station) return { warning: `No station has the address ${host.address}.` };
  const taken = busy(station, elsewhere);
  if (taken && host.seat !== null) return { blocker: taken };
  const offline = around.isOnline(station) ? undefined : `${station.name} is offline.`;
  return { warning: outOfService(station) ?? taken ?? offline };
}

function launchTrouble(part: Part, host: Host, elsewhere: Claim[], around: Surroundings): Trouble {
  if (part.removed) return {};
  const unfit = part.station && outOfService(part.station);
  if (host.seat !== null) return { blocker: unfit ?? hostBlocker(host) ?? undefined };
  const wanted = stationOf(part.host, around.stations);
  const missed =
    wanted && !part.station
      ? (busy(wanted, elsewhere) ?? `${wanted.name} is not showing this mission.`)
      : undefined;
  return { warning: unfit ?? missed ?? launchWarnings([host])[0] };
}

function outOfService({ name, outOfService: reason }: Station): string | undefined {
  if (reason === null) return undefined;
  return `${name} is out of service: ${reason}${/[.!?]$/.test(reason) ? '' : '.'}`;
}

function busy({ name, missionId }: Station, elsewhere: Claim[]): string | undefined {
  return elsewhere.some(({ id }) => id === missionId)
    ? `${name} is in mission ${missionId}.`
    : undefined;
}
