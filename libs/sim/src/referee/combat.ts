// Rulings on damage and deaths, and the points for them.
import { itemAt, type Packet } from '@podbay/formats';
import { allowanceOf } from '../mission/handicap';
import { areAllies } from '../mission/teams';
import { toTicks } from '../time';
import { rewardSurvivors } from './last-standing';
import type { Rulings } from './rulings';

export function ruleOnDamage(rulings: Rulings, damage: Packet<'damage'>): void {
  const { seat, attacker, hits } = damage;
  if (!rulings.isAlive(seat)) return;
  const amount = hits.reduce((sum, hit) => sum + hit.amount, 0);
  rulings.add(seat, 'damageTaken', amount);
  if (attacker === null) return;

  const { world, tick } = rulings;
  const { seats, scenario } = world.mission;
  const [victim, shooter] = [itemAt(seats, seat), itemAt(seats, attacker)];
  rulings.add(attacker, 'damageDealt', amount);
  if (areAllies(world.mission, attacker, seat)) {
    return rulings.award(attacker, amount * scenario.points.friendlyDamage, 'friendlyDamage');
  }
  const weight = (victim.blueprint.tons / shooter.blueprint.tons) * victim.blueprint.scoreBias;
  const share = allowanceOf(world.mission, attacker, seat).points;
  rulings.award(attacker, amount * weight * share * scenario.points.damage, 'damage');
  if (rulings.latest('assailant', seat)?.attacker !== attacker) {
    rulings.announce({ kind: 'assailant', tick, seat, attacker });
  }
}

export function ruleOnDeath(rulings: Rulings, death: Packet<'death'>): void {
  const { world, tick } = rulings;
  const { seat, life, cause } = death;
  const wreck = world.replicant(seat)?.motion;
  if (!rulings.isAlive(seat) || !wreck) return;
  const { scenario, egg } = world.mission;
  const killer = killerOf(rulings, death);

  const { x, y, z, heading } = wreck;
  const lost = world.zonesOf(seat).flatMap((level, zone) => (level >= 1 ? zone : []));
  rulings.announce({ kind: 'kill', tick, seat, life, killer, cause, x, y, z, heading, lost });
  rulings.add(seat, 'deaths', 1);
  rulings.award(seat, scenario.points.death, 'death');
  if (cause === 'ejected') rulings.award(seat, scenario.points.eject, 'eject');
  if (killer !== null) creditKill(rulings, killer, seat);
  const status = life < (egg.lives ?? scenario.lives ?? Infinity) ? 'dead' : 'out';
  rulings.amend(seat, { status, killer, returnTick: tick + toTicks(scenario.returnSeconds) });
  if (status === 'out') rewardSurvivors(rulings, seat);
}

/** A mech that has lost a leg has seconds to live, and a pulled cable does not save it. */
export function ruleOnWithdrawal(rulings: Rulings, seat: number): void {
  const { world, tick } = rulings;
  const { zones } = itemAt(world.mission.seats, seat).blueprint;
  if (!world.zonesOf(seat).some((level, zone) => level >= 1 && itemAt(zones, zone).leg)) return;
  const { life } = rulings.standing(seat);
  ruleOnDeath(rulings, { kind: 'death', tick, seat, life, killer: null, cause: 'fell' });
}

/** An accident or an ejection goes to the last enemy to hit, so that neither robs them of the kill. */
function killerOf(rulings: Rulings, { seat, killer, cause }: Packet<'death'>): number | null {
  const isAllys = killer !== null && areAllies(rulings.world.mission, killer, seat);
  if (killer !== null && !(isAllys && cause === 'ejected')) return killer;
  return rulings.latest('assailant', seat)?.attacker ?? null;
}

function creditKill(rulings: Rulings, killer: number, victim: number): void {
  const { mission } = rulings.world;
  const { points } = mission.scenario;
  if (areAllies(mission, killer, victim)) {
    return rulings.award(killer, points.friendlyKill, 'friendlyKill');
  }
  const tonsOf = (seat: number): number => itemAt(mission.seats, seat).blueprint.tons;
  const tonsHeavier = Math.max(0, tonsOf(victim) - tonsOf(killer));
  const share = allowanceOf(mission, killer, victim).points;
  rulings.add(killer, 'kills', 1);
  rulings.award(killer, points.kill * share, 'kill');
  rulings.award(killer, points.heavierKill * tonsHeavier * share, 'heavierKill');
}
