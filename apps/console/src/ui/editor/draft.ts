// The editor's draft is an egg, so whatever the form does not show still goes with the mission.
import {
  DEFAULT_LENGTH_SECONDS,
  DEFAULT_VEHICLE,
  FIRST_LEVEL,
  fliesMech,
  InputError,
  itemAt,
  readEgg,
  sameAddress,
  writeEgg,
  type Catalog,
  type Egg,
  type EggHost,
  type EggReading,
  type HostRole,
  type MissionSettings,
  type Station,
} from '@podbay/formats';
import { sidesOf } from '@podbay/sim';

export const DRAFT_FILE = 'mission.egg';

export type Verdict = EggReading | { fault: InputError };

/** The stations that are online take part. With none online, the whole bay is expected. */
export function newDraft(catalog: Catalog, stations: readonly Station[]): Egg {
  const empty: Egg = {
    map: preferring('grass', catalog.maps),
    scenario: preferring('freeforall', catalog.scenarios),
    time: 'day',
    weather: 'clear',
    length: DEFAULT_LENGTH_SECONDS,
    hosts: [],
    extras: [],
  };
  const inService = stations.filter(({ outOfService }) => outOfService === null);
  const online = inService.filter(({ health }) => health.online);
  return (online.length > 0 ? online : inService).reduce(
    (egg, { address, defaultRole }) => withHost(egg, newHost(egg, address, defaultRole, catalog)),
    empty,
  );
}

/** A pod starts with a guest's level and a mech, in its team's colour or else the egg's rarest. */
export function newHost(egg: Egg, address: string, role: HostRole, catalog: Catalog): EggHost {
  if (role !== 'pod') return { address, role };
  const uses = (color: string): number => egg.hosts.filter((host) => host.color === color).length;
  const colors = catalog.colors.map(({ name }) => name).sort((a, b) => uses(a) - uses(b));
  const color = teamsOf(egg, catalog).length > 0 ? undefined : colors[0];
  const vehicle = preferring(DEFAULT_VEHICLE, catalog.vehicles);
  return { address, role, vehicle, color, experience: FIRST_LEVEL };
}

export function atAddress<T extends { address: string }>(
  items: readonly T[],
  address: string,
): T | undefined {
  return items.find((item) => sameAddress(item.address, address));
}

/** Replaces the host at that address, or else adds it at the end. */
export function withHost(egg: Egg, host: EggHost): Egg {
  const old = atAddress(egg.hosts, host.address);
  const hosts = old ? egg.hosts.with(egg.hosts.indexOf(old), host) : [...egg.hosts, host];
  return { ...egg, hosts };
}

/** A drop zone that the new map lacks is left to the referee. */
export function withMap(egg: Egg, map: string, catalog: Catalog): Egg {
  const dropzones = dropzonesOf(map, catalog);
  const hosts = egg.hosts.map((host) => ({
    ...host,
    dropzone: dropzones.find((name) => name === host.dropzone),
  }));
  return { ...egg, map, hosts };
}

/** On taking sides, pilots give up their own colours for their team's. */
export function withScenario(egg: Egg, scenario: string, catalog: Catalog): Egg {
  const next = { ...egg, scenario };
  const takesSides = teamsOf(egg, catalog).length === 0 && teamsOf(next, catalog).length > 0;
  if (!takesSides) return next;
  return { ...next, hosts: egg.hosts.map((host) => ({ ...host, color: undefined })) };
}

/** Who flies is left as it is. */
export function withSettings(egg: Egg, settings: MissionSettings, catalog: Catalog): Egg {
  const { map, scenario, time, weather, length, lives, handicap } = settings;
  const placed = withScenario(withMap(egg, map, catalog), scenario, catalog);
  return { ...placed, time, weather, length, lives, handicap };
}

export function dropzonesOf(map: string, catalog: Catalog): string[] {
  return catalog.maps.find(({ name }) => name === map)?.dropzones ?? [];
}

/** The scenario's teams, and any others that the egg names. Empty in a scenario without teams. */
export function teamsOf(egg: Egg, catalog: Catalog): string[] {
  const teams = usualTeamsOf(egg, catalog);
  const named = teams.length > 0 ? egg.hosts.flatMap(({ team }) => team ?? []) : [];
  return [...new Set([...teams, ...named])];
}

/** The colour that a host's mech will be flown in, whether or not it asks for one. */
export function colorOf(host: EggHost, egg: Egg, catalog: Catalog): string | undefined {
  const pilots = egg.hosts.filter(fliesMech);
  return sidesOf(pilots, usualTeamsOf(egg, catalog), catalog.colors)[pilots.indexOf(host)]?.color
    .name;
}

export function isEmptySeat(host: EggHost): boolean {
  return fliesMech(host) && !host.bot && !host.name?.trim();
}

/** Callsigns are trimmed only here, so that a space can be typed between two words. */
export function writeDraft(egg: Egg): string {
  const hosts = egg.hosts.map((host) => ({ ...host, name: host.name?.trim() }));
  return writeEgg({ ...egg, hosts });
}

/** Reads an egg. A fault, be it in getting the text or in the text itself, is an answer too. */
export function judge(readText: () => string, file: string, catalog: Catalog): Verdict {
  try {
    return readEgg(readText(), file, catalog);
  } catch (fault) {
    if (fault instanceof InputError) return { fault };
    throw fault;
  }
}

export function usualTeamsOf({ scenario }: Egg, catalog: Catalog): string[] {
  return catalog.scenarios.find(({ name }) => name === scenario)?.teams ?? [];
}

function preferring(name: string, items: readonly { name: string }[]): string {
  return items.some((item) => item.name === name) ? name : itemAt(items, 0).name;
}
