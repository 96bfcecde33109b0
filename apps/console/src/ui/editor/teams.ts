// A draft's mechs as members of teams.
import { fliesMech, type Egg, type Station } from '@podbay/formats';
import type { Member } from '../check-in/teams';
import { atAddress } from './draft';
import type { DraftHost } from './records';

/** A seat with no callsign yet goes by its pod's name. */
export function membersOf({ hosts }: Egg, stations: readonly Station[]): Member[] {
  return hosts
    .filter(fliesMech)
    .map(({ address, name, record, bot, vehicle, team }: DraftHost) => ({
      name: name?.trim() || (atAddress(stations, address)?.name ?? address),
      pilotId: bot ? null : (record?.pilotId ?? null),
      bot: bot ?? null,
      vehicle: vehicle ?? null,
      team,
    }));
}

/** Takes a team for each of those members. */
export function withTeams(egg: Egg, teams: readonly string[]): Egg {
  const pilots = egg.hosts.filter(fliesMech);
  const hosts = egg.hosts.map((host) =>
    fliesMech(host) ? { ...host, team: teams[pilots.indexOf(host)] } : host,
  );
  return { ...egg, hosts };
}
