// What is stored beside a mission's egg, so that showing it needs no parsing.
import { missionHostSchema, missionSchema } from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import { z } from 'zod';
import type { Prisma } from '../database/generated/client';

export const outlineSchema = missionSchema
  .pick({ map: true, scenario: true, time: true, weather: true, length: true, warnings: true })
  .extend({
    hosts: z.array(
      missionHostSchema.pick({
        address: true,
        role: true,
        seat: true,
        callsign: true,
        bot: true,
        vehicle: true,
        color: true,
        experience: true,
      }),
    ),
    /** Once it has ended: by seat, the address that its pilot ended at, or null if removed. */
    lastPods: z.array(z.string().nullable()).optional(),
  });
export type Outline = z.infer<typeof outlineSchema>;
export type OutlineHost = Outline['hosts'][number];

/** For a mission that has lost both its outline and its egg. */
export const BLANK_OUTLINE: Outline = {
  map: 'unknown',
  scenario: 'unknown',
  time: 'day',
  weather: 'clear',
  length: 0,
  hosts: [],
  warnings: ['Its egg is damaged.'],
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
