// What is stored beside a mission's egg, so that showing it needs no parsing.
import type { Egg, MissionHost } from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import type { Prisma } from '../database/generated/client';

// These are types and not interfaces, because Prisma takes only the former as JSON.
export type OutlineHost = Pick<
  MissionHost,
  'address' | 'role' | 'seat' | 'callsign' | 'bot' | 'vehicle' | 'color' | 'experience'
>;
export type Outline = Pick<Egg, 'map' | 'scenario' | 'time' | 'weather' | 'length'> & {
  hosts: OutlineHost[];
  warnings: string[];
  /** Once it has finished: by seat, the address that its pilot ended at, or null if removed. */
  lastPods?: (string | null)[];
};

export function drawOutline({ egg, seats }: Mission, warnings: string[]): Outline {
  const { map, scenario, time, weather, length } = egg;
  const hosts = egg.hosts.map(({ address, role, vehicle }): OutlineHost => {
    const seat = seats.find((candidate) => candidate.address === address);
    return {
      address,
      role,
      seat: seat?.index ?? null,
      callsign: seat?.callsign ?? null,
      bot: seat?.bot ?? null,
      vehicle: vehicle ?? null,
      color: seat?.color ?? null,
      experience: seat?.experience ?? null,
    };
  });
  return { map, scenario, time, weather, length, hosts, warnings };
}

export function outlineOf(row: { outline: Prisma.JsonValue }): Outline {
  return row.outline as Outline;
}

/** The stations that the egg seats its pilots at. */
export function podsOf<S extends { address: string }>({ hosts }: Outline, stations: S[]): S[] {
  return hosts
    .filter(({ seat }) => seat !== null)
    .flatMap((host) => stationOf(host, stations) ?? []);
}

/** The station that has a host's address. A bot and the console's own entry have none. */
export function stationOf<S extends { address: string }>(
  host: OutlineHost,
  stations: S[],
): S | undefined {
  if (host.bot || host.role === 'console') return undefined;
  return stations.find(({ address }) => address === host.address.toLowerCase());
}
