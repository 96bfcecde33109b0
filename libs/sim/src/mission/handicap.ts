// The handicap, which shields a human novice from higher levels.
import { itemAt, type Allowance } from '@podbay/formats';
import type { Mission, Seat } from './mission';

const IN_FULL: Allowance = { damage: 1, points: 1 };

export function isHumanNovice({ bot, experience }: Seat): boolean {
  return bot === null && experience === 'novice';
}

/** How much of one pilot's attack on another counts. */
export function allowanceOf(
  { egg, scenario, seats }: Mission,
  attacker: number,
  victim: number,
): Allowance {
  if (egg.handicap === false || !isHumanNovice(itemAt(seats, victim))) return IN_FULL;
  const { bot, experience } = itemAt(seats, attacker);
  return scenario.handicap?.[bot ?? experience] ?? IN_FULL;
}
