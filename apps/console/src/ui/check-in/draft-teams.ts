// The group that is being checked in, and the bots that will fill it up, as members of teams.
import { fillingVehicle, type Catalog, type MissionSettings } from '@podbay/formats';
import { draft } from './draft';
import { isTaken } from './seats';
import type { Member } from './teams';

export function draftMembers(
  { fillTo, botSkill }: MissionSettings,
  teams: string[],
  catalog: Catalog,
): Member[] {
  const known = (team: string | null | undefined): string | undefined =>
    teams.find((name) => name === team);
  const pilots = draft.seats.filter(isTaken).map(({ callsign, pilotId, vehicle, team }) => ({
    name: callsign,
    pilotId,
    bot: null,
    vehicle: catalog.vehicles.find(({ name }) => name === vehicle)?.name ?? null,
    team: known(team),
  }));
  const bots = Array.from({ length: Math.max(0, fillTo - pilots.length) }, (_, bot) => ({
    name: `Bot ${bot + 1}`,
    pilotId: null,
    bot: botSkill,
    vehicle: fillingVehicle(catalog, bot),
    team: known(draft.botTeams[bot]),
  }));
  return [...pilots, ...bots];
}

/** Takes a team for each of those members. */
export function assignTeams(teams: string[]): void {
  const left = [...teams];
  draft.seats = draft.seats.map((seat) =>
    isTaken(seat) ? { ...seat, team: left.shift() ?? null } : seat,
  );
  draft.botTeams = left;
}
