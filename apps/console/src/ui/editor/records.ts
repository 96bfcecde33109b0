// Whose record each seat of a draft goes on. A callsign alone never says, since any guest may be Max.
import {
  callsignKey,
  FIRST_LEVEL,
  fliesMech,
  type Catalog,
  type CrewEntry,
  type Egg,
  type EggHost,
  type MissionHost,
  type Pilot,
} from '@podbay/formats';

/** The record rides on its host, so it follows them to another pod. No egg's text holds it. */
export interface DraftHost extends EggHost {
  /** Without one, they are a fresh guest. */
  record?: { pilotId: number; guest: boolean };
}

export function isNamedHuman(host: EggHost): boolean {
  return fliesMech(host) && !host.bot && Boolean(host.name?.trim());
}

/** A returning pilot brings their experience, and their mech if the content has it. */
export function withPilot(host: EggHost, pilot: Pilot, catalog: Catalog): DraftHost {
  return {
    ...host,
    name: pilot.callsign,
    vehicle: catalog.vehicles.find(({ name }) => name === pilot.vehicle)?.name ?? host.vehicle,
    experience: pilot.experience ?? (pilot.missions === 0 ? FIRST_LEVEL : undefined),
    record: { pilotId: pilot.id, guest: pilot.guest },
  };
}

/** A guest who takes a known pilot's place is a first-timer, and does not take their level. */
export function asGuest(host: DraftHost, name = host.name): DraftHost {
  const experience = host.record ? FIRST_LEVEL : host.experience;
  return { ...host, name, experience, record: undefined };
}

/** The pilots of a stored mission stay who they are. */
export function withRecords(egg: Egg, stored: readonly MissionHost[]): Egg {
  const hosts = egg.hosts.map((host): DraftHost => {
    const key = callsignKey(host.name ?? '');
    const was = stored.find(({ callsign }) => callsign && callsignKey(callsign) === key);
    return was?.pilotId ? { ...host, record: { pilotId: was.pilotId, guest: was.guest } } : host;
  });
  return { ...egg, hosts };
}

/** Guests are listed too, or the console would look their callsigns up in the roster. */
export function crewOf(hosts: readonly DraftHost[]): CrewEntry[] {
  return hosts.filter(isNamedHuman).map(({ name = '', record }) => ({
    callsign: name.trim(),
    pilotId: record?.pilotId ?? null,
  }));
}
