// Splits pilots into teams: as even in size as can be, and then in total rating and total tons.
import { itemAt } from '@podbay/formats';

/** What a ton counts for, in points of rating. The heaviest mech then makes up for about 700. */
export const POINTS_PER_TON = 10;
/** Up to this many ways to give each pilot a team, every split is tried: 16 pilots in two teams. */
const MAX_WAYS_TRIED = 2 ** 16;
const MAX_SWAP_ROUNDS = 20;

export interface Strength {
  rating: number;
  tons: number;
}

/** Both are in points. */
type Weight = [rating: number, tons: number];

/** Gives each pilot's team, from 0. The first teams take the pilots who are left over. */
export function split(pilots: readonly Strength[], teamCount: number): number[] {
  const weights = pilots.map(({ rating, tons }): Weight => [rating, tons * POINTS_PER_TON]);
  const dealt = pilots.map((_, pilot) => pilot % teamCount);
  const search = teamCount ** pilots.length <= MAX_WAYS_TRIED ? bestOfAll : bestBySwaps;
  return search(weights, dealt, teamCount);
}

/** The teams' totals add up to the same in any split, so their squares are least when they are even. */
function unevenness(totals: Weight[]): number {
  return totals.reduce((sum, [rating, tons]) => sum + rating ** 2 + tons ** 2, 0);
}

function add(total: Weight, [rating, tons]: Weight, sign: 1 | -1): void {
  total[0] += sign * rating;
  total[1] += sign * tons;
}

function bestOfAll(weights: Weight[], dealt: number[], teamCount: number): number[] {
  const sides = Array.from({ length: teamCount }, (_, team) => ({
    team,
    room: dealt.filter((each) => each === team).length,
    total: [0, 0] as Weight,
  }));
  const totals = sides.map(({ total }) => total);
  const teams: number[] = [];
  let best = { teams: dealt, unevenness: Infinity };

  const placeNext = (): void => {
    const weight = weights[teams.length];
    if (!weight) {
      const found = unevenness(totals);
      if (found < best.unevenness) best = { teams: [...teams], unevenness: found };
      return;
    }
    for (const side of sides) {
      if (side.room === 0) continue;
      side.room--;
      add(side.total, weight, 1);
      teams.push(side.team);
      placeNext();
      teams.pop();
      add(side.total, weight, -1);
      side.room++;
    }
  };
  placeNext();
  return best.teams;
}

/** Swaps any two pilots for as long as that evens their teams out. */
function bestBySwaps(weights: Weight[], dealt: number[], teamCount: number): number[] {
  const totals = Array.from({ length: teamCount }, (): Weight => [0, 0]);
  const pilots = weights.map((weight, pilot) => ({ weight, team: itemAt(dealt, pilot) }));
  for (const { weight, team } of pilots) add(itemAt(totals, team), weight, 1);

  for (let round = 0, hasSwapped = true; hasSwapped && round < MAX_SWAP_ROUNDS; round++) {
    hasSwapped = false;
    for (const [index, one] of pilots.entries()) {
      for (const other of pilots.slice(index + 1)) {
        if (one.team === other.team) continue;
        const ours = itemAt(totals, one.team);
        const theirs = itemAt(totals, other.team);
        const gain: Weight = [other.weight[0] - one.weight[0], other.weight[1] - one.weight[1]];
        // Half of what the swap would add to the unevenness.
        const cost =
          gain[0] * (ours[0] - theirs[0] + gain[0]) + gain[1] * (ours[1] - theirs[1] + gain[1]);
        if (cost >= 0) continue;
        add(ours, gain, 1);
        add(theirs, gain, -1);
        [one.team, other.team] = [other.team, one.team];
        hasSwapped = true;
      }
    }
  }
  return pilots.map(({ team }) => team);
}
