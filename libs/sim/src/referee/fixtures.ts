// Rulings on props and targets. Of two claims on one, the first in the room's order has it.
import type { Packet } from '@podbay/formats';
import { standingTargetAt } from '../objectives/targets';
import { toTicks } from '../time';
import type { Rulings } from './rulings';

export function ruleOnCrush(rulings: Rulings, { seat, prop, heading }: Packet<'crush'>): void {
  if (rulings.latest('crushed', prop)) return;
  rulings.announce({ kind: 'crushed', tick: rulings.tick, seat, prop, heading });
}

/** A shot says where it ended, which is all the claim that a target needs. */
export function ruleOnShot(rulings: Rulings, shot: Packet<'fire' | 'impact'>): void {
  const { world, tick } = rulings;
  const { goal } = world.mission.scenario;
  if (goal?.kind !== 'target' || shot.struck !== 'ground') return;
  const target = standingTargetAt(world, shot, tick);
  if (target === null || rulings.latest('downed', target)?.tick === tick) return;
  const raiseTick = tick + toTicks(goal.raiseSeconds);
  rulings.announce({ kind: 'downed', tick, seat: shot.seat, target, raiseTick });
  rulings.award(shot.seat, goal.points, 'target');
}
