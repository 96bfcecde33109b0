// Who is on whose side.
import { itemAt, type Catalog, type EggHost } from '@podbay/formats';
import type { Mission, Seat } from './mission';

type Paint = Catalog['colors'][number];

/** Each pilot's team, their side's colour, and their own, which is their side's unless they ask. */
export function sidesOf(
  pilots: readonly EggHost[],
  defaultTeams: readonly string[],
  colors: Catalog['colors'],
): { team: string | null; sideColor: Paint; color: Paint }[] {
  const teams = splitTeams(
    pilots.map(({ team }) => team),
    defaultTeams,
  );
  const named = (name: string | null): Paint | undefined =>
    colors.find((each) => each.name === name);
  return pilots.map(({ color }, seat) => {
    const team = teams[seat] ?? null;
    const side = team === null ? seat : [...new Set(teams)].indexOf(team);
    const sideColor = named(team) ?? itemAt(colors, side % colors.length);
    return { team, sideColor, color: color ? (named(color) ?? itemAt(colors, 0)) : sideColor };
  });
}

/**
 * Each pilot's team. The scenario's `defaults` make up the number of teams that the egg names, and
 * each pilot who asks for none joins the smallest.
 */
export function splitTeams(
  asked: readonly (string | undefined)[],
  defaults: readonly string[],
): (string | null)[] {
  if (defaults.length === 0) return asked.map(() => null);
  const sizes = new Map<string, number>();
  const join = (team: string): string => {
    sizes.set(team, (sizes.get(team) ?? 0) + 1);
    return team;
  };
  for (const team of asked) if (team) join(team);
  for (const team of defaults) {
    if (sizes.size < defaults.length && !sizes.has(team)) sizes.set(team, 0);
  }
  return asked.map((team) => team || join([...sizes].reduce((a, b) => (b[1] < a[1] ? b : a))[0]));
}

export function areAllies({ seats }: Mission, a: number, b: number): boolean {
  const { team } = itemAt(seats, a);
  return team !== null && team === itemAt(seats, b).team;
}

/** A pilot with no team is a side of one. */
export function countSides(seats: readonly Seat[]): number {
  return new Set(seats.map(({ index, team }) => team ?? index)).size;
}
