// Makes a latecomer a host of the egg, filling in what the operator left out.
import { callsignKey, itemAt, type Catalog, type EggHost, type Latecomer } from '@podbay/formats';
import type { Mission, Seat } from '@podbay/sim';
import { choose, refuse } from './refuse';

/** `present` are the seats whose pilots have not been removed. */
export function latecomerHost(
  { callsign, vehicle, experience, team }: Latecomer,
  address: string,
  mission: Mission,
  present: readonly Seat[],
  { vehicles }: Catalog,
): EggHost {
  if (mission.seats.some((seat) => callsignKey(seat.callsign) === callsignKey(callsign))) {
    refuse(`This mission already has a pilot called ${callsign}. Choose another callsign.`);
  }
  const mechs = vehicles.map(({ name }) => name);
  return {
    address,
    role: 'pod',
    name: callsign,
    vehicle: vehicle ? choose('vehicle', vehicle, mechs) : itemAt(mission.seats, 0).blueprint.name,
    experience: experience ?? undefined,
    team: teamFor(team, mission, present),
  };
}

function teamFor(
  asked: Latecomer['team'],
  { seats, scenario }: Mission,
  present: readonly Seat[],
): string | undefined {
  if (scenario.teams.length === 0) return undefined;
  const manned = new Set(seats.flatMap(({ team }) => team ?? []));
  const count = Math.max(manned.size, scenario.teams.length);
  const teams = [...new Set([...manned, ...scenario.teams])].slice(0, count);
  if (asked) return choose('team', asked, teams);
  const sizeOf = (team: string): number => present.filter((seat) => seat.team === team).length;
  return teams.reduce((smallest, team) => (sizeOf(team) < sizeOf(smallest) ? team : smallest));
}
