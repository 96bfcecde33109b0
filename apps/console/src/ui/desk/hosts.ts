// What the desk says of a bay's stations, and of a loaded mission's hosts.
import type { MissionHost, MissionView, PlottedMech, Station } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { capitalised } from '../kit/words';
import { healthStatus } from '../stations/health';

export type PilotHost = MissionHost & { callsign: string; seat: number };

const MECH_ABSENCES: Partial<Record<PlottedMech['status'], Status>> = {
  withdrawn: { label: 'No signal', tone: 'bad' },
  dead: { label: 'Down', tone: 'idle' },
  out: { label: 'Out', tone: 'idle' },
};

/** In the order of their seats, so that no row moves under the operator's finger. */
export function pilotsOf({ hosts }: MissionView): PilotHost[] {
  return hosts.filter((host): host is PilotHost => host.callsign !== null && host.seat !== null);
}

/** The live cams and review stations, which only watch. */
export function screensOf({ hosts }: MissionView): MissionHost[] {
  return hosts.filter(({ role }) => role === 'camera' || role === 'review');
}

export function placeOf({ address, bot, station, removed }: MissionHost): string {
  if (removed) return 'Removed';
  return bot ? `${capitalised(bot)} bot` : (station?.name ?? address);
}

export function stationStatus({ outOfService, health }: Station): Status {
  return outOfService === null ? healthStatus(health) : { label: 'Out of service', tone: 'idle' };
}

/** A pod that has loaded can still block the launch, as when it is out of service. */
export function readinessOf({ health, blocker }: MissionHost): Status {
  const status = healthStatus(health, true);
  return blocker !== null && status.tone === 'good' ? { label: 'Blocked', tone: 'bad' } : status;
}

/** Why a pilot of a mission in flight has no health to show, if so. */
export function absenceOf(pilot: MissionHost, mech: PlottedMech | undefined): Status | undefined {
  if (pilot.removed) return { label: 'Left', tone: 'idle' };
  const link = healthStatus(pilot.health, true);
  return link.tone === 'bad' ? link : mech && MECH_ABSENCES[mech.status];
}
