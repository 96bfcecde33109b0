// A pilot's details as a form holds them.
import type { Level, PilotDetails } from '@podbay/formats';

export interface PilotValues {
  callsign: string;
  name: string;
  email: string;
  experience: Level | undefined;
  vehicle: string | undefined;
}

export function valuesOf(pilot: Partial<PilotDetails> = {}): PilotValues {
  return {
    callsign: pilot.callsign ?? '',
    name: pilot.name ?? '',
    email: pilot.email ?? '',
    experience: pilot.experience ?? undefined,
    vehicle: pilot.vehicle ?? undefined,
  };
}
