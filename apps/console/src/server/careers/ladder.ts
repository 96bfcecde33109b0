// Renown, and the rank that it gives.
import { itemAt, type CareerRules, type Rung } from '@podbay/formats';
import type { LogbookEntry } from '../database/generated/client';

export type Totals = Pick<LogbookEntry, 'missions' | 'wins' | 'kills'>;

export function rungOf({ renown: worth, ranks }: CareerRules, totals: Totals): Rung {
  const renown =
    worth.mission * totals.missions + worth.win * totals.wins + worth.kill * totals.kills;
  const step = ranks.findLastIndex((rank) => rank.renown <= renown);
  return { renown, rank: itemAt(ranks, step), next: ranks[step + 1] ?? null };
}

/** Whether the mission of this entry took its pilot up the ladder. */
export function isPromoted(
  rules: CareerRules,
  entry: Totals & Pick<LogbookEntry, 'isWin' | 'ownKills'>,
): boolean {
  const before = {
    missions: entry.missions - 1,
    wins: entry.wins - Number(entry.isWin),
    kills: entry.kills - entry.ownKills,
  };
  return rungOf(rules, entry).rank !== rungOf(rules, before).rank;
}
