// The teams that a line-up would fly in, by the same rule as its mission.
import { itemAt, type Catalog, type Level } from '@podbay/formats';
import { sidesOf } from '@podbay/sim';

/** A pilot or a bot. */
export interface Member {
  name: string;
  pilotId: number | null;
  bot: Level | null;
  vehicle: string | null;
  /** With none, they join the smallest. */
  team: string | undefined;
}

export interface Sides {
  /** An egg may name others in place of the scenario's, or more. */
  teams: { name: string; hex: string | undefined }[];
  /** By member. */
  chosen: string[];
}

export function sidesFor(members: Member[], usual: string[], { colors }: Catalog): Sides {
  const hosts = members.map(({ team }) => ({ address: '', role: 'pod' as const, team }));
  const sides = sidesOf(hosts, usual, colors);
  const chosen = sides.map(({ team }) => team ?? itemAt(usual, 0));
  const empty = usual.filter((name) => !chosen.includes(name));
  const inPlay = [...new Set(chosen)];
  inPlay.push(...empty.slice(0, Math.max(0, usual.length - inPlay.length)));
  // In an order that stays as pilots change sides.
  const names = [...new Set([...usual, ...inPlay.sort()])].filter((name) => inPlay.includes(name));
  const paintOf = (team: string): Catalog['colors'][number] | undefined =>
    sides[chosen.indexOf(team)]?.sideColor ?? colors.find(({ name }) => name === team);
  return { teams: names.map((name) => ({ name, hex: paintOf(name)?.hex })), chosen };
}
