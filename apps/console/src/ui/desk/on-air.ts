// A mission's camera ships, and what the desk says that each has on air.
import type { MissionHost, MissionView } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { healthStatus } from '../stations/health';

export type CameraShip = MissionHost & { station: NonNullable<MissionHost['station']> };

/** A pod with no seat is one too. */
export function cameraShipsOf({ hosts }: MissionView): CameraShip[] {
  return hosts.filter(
    (host): host is CameraShip =>
      host.station !== null && host.seat === null && host.role !== 'review',
  );
}

export interface OnAirStatus extends Status {
  /** Of the pilot in the picture. */
  callsign: string | null;
}

export function onAirStatus({ health }: CameraShip, { hosts }: MissionView): OnAirStatus {
  if (!health?.onAir) return { ...healthStatus(health, true), callsign: null };
  const { by, seat, camera } = health.onAir;
  const label = {
    director: 'Director',
    pilot: 'Following',
    trackside: camera === null ? 'Trackside' : `Camera ${camera + 1}`,
    manual: 'Manual',
  }[by];
  const pilot = hosts.find((host) => seat !== null && host.seat === seat);
  return { label, tone: 'live', callsign: pilot?.callsign ?? null };
}
