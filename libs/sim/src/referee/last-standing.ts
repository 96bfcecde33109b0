// Rulings on pilots who run out of lives: points for outlasting them, and an early end.
import type { Seat } from '../mission/mission';
import { areAllies, countSides } from '../mission/teams';
import { toTicks } from '../time';
import type { Schedule } from '../world/schedule';
import type { Rulings } from './rulings';

/** Long enough to see the last mech fall. */
const LAST_WORD_TICKS = toTicks(2);

const FORFEIT_TICKS = toTicks(30);

/** A survivor who trails the fallen pilot is brought level first, and so always ranks above them. */
export function rewardSurvivors(rulings: Rulings, fallen: number): void {
  const { mission } = rulings.world;
  const { scenario } = mission;
  if (scenario.outlastPoints === null) return;
  for (const survivor of survivorsOf(rulings)) {
    const { status, life } = rulings.standing(survivor.index);
    const isAbsent = status === 'withdrawn' || life === 0;
    if (isAbsent || areAllies(mission, survivor.index, fallen)) continue;
    const arrears = rulings.standing(fallen).score - rulings.standing(survivor.index).score;
    rulings.award(survivor.index, Math.max(0, arrears) + scenario.outlastPoints, 'outlast');
  }
}

/** An absent pilot cannot be hit, and so would otherwise outlast everyone. */
export function forfeitTheAbsent(rulings: Rulings): void {
  const { world, tick } = rulings;
  if (world.mission.scenario.outlastPoints === null) return;
  for (const { index: seat } of survivorsOf(rulings)) {
    const { status, returnTick } = rulings.standing(seat);
    if (status === 'active' || tick - Math.max(world.heardTick(seat), returnTick) < FORFEIT_TICKS)
      continue;
    rulings.amend(seat, { status: 'out', killer: null });
    rewardSurvivors(rulings, seat);
  }
}

/** Any mission ends when nobody is left to fly it. One that is being paused ends on resuming. */
export function endIfDecided(rulings: Rulings, schedule: Schedule): void {
  const { tick } = rulings;
  const endTick = tick + LAST_WORD_TICKS;
  if (schedule.holdTick === null && endTick < schedule.endTick && isDecided(rulings)) {
    rulings.announce({ ...schedule, tick, endTick });
  }
}

export function isDecided(rulings: Rulings): boolean {
  const { seats, scenario } = rulings.world.mission;
  const isOut = ({ index }: Seat): boolean => rulings.standing(index).status === 'out';
  if (scenario.outlastPoints === null) return seats.every(isOut);
  if (!seats.some(isOut)) return false;
  return countSides(survivorsOf(rulings)) <= (countSides(seats) > 1 ? 1 : 0);
}

function survivorsOf(rulings: Rulings): Seat[] {
  return rulings.world.mission.seats.filter(
    ({ index }) => rulings.standing(index).status !== 'out',
  );
}
