// Who is on whose side.
import { itemAt, type Catalog, type EggHost } from '@podbay/formats';
import type { Mission, Seat } from './mission';

/** Each pilot's team and colour. Sides that ask for no colour each get a different one. */
export function sidesOf(
  pilots: readonly EggHost[],
  defaultTeams: readonly string[],
  colors: Catalog['colors'],
): { team: string | null; color: Catalog['colors'][number] }[] {
  const teams = splitTeams(
    pilots.map(({ team }) => team),
    defaultTeams,
  );
  return pilots.map(({ color }, seat) => {
    const team = teams[seat] ?? null;
    const side = team === null ? seat : [...new Set(teams)].indexOf(team);
    const fallback = itemAt(colors, color ? 0 : side % colors.length);
    return { team, color: colors.find(({ name }) => name === (color ?? team)) ?? fallback };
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
