// The referee owns whatever is not one mech's: scores, objectives, drop zones, lives and the end.
// It reads the world and answers with packets, and keeps nothing of its own between ticks.
import type { Packet } from '@podbay/formats';
import { toTicks } from '../time';
import { GRACE_TICKS } from '../world/schedule';
import { rank } from '../world/scores';
import type { World } from '../world/world';
import { ruleOnDamage, ruleOnDeath, ruleOnWithdrawal } from './combat';
import { chooseDrop, openingDrops, type Landing } from './drop-zones';
import { ruleOnCrush, ruleOnShot } from './fixtures';
import { payHolder, ruleOnHold } from './holds';
import { endIfDecided, forfeitTheAbsent } from './last-standing';
import { isAlive, Rulings } from './rulings';

/** A master speaks once a second. After this long without a word, its mech is taken out of play. */
export const SILENCE_TICKS = toTicks(2.5);
/** How long a latecomer's pod has to load the egg before their mech arrives. */
const ARRIVAL_TICKS = toTicks(5);

/** `world` has already taken in `packets`, which are in the room's order. */
export function referee(world: World, tick: number, packets: readonly Packet[]): Packet[] {
  const { schedule } = world;
  if (!schedule || world.latest('final')) return [];
  const rulings = new Rulings(world, tick);

  if (!world.latest('standing')) {
    openingDrops(world.mission).forEach((landing, seat) => drop(rulings, seat, landing, 0));
  } else {
    expectLatecomers(rulings);
  }
  payHolder(rulings);
  for (const packet of packets) {
    if (packet.kind === 'damage') ruleOnDamage(rulings, packet);
    else if (packet.kind === 'death') ruleOnDeath(rulings, packet);
    else if (packet.kind === 'removal') rulings.amend(packet.seat, { status: 'out', killer: null });
    else if (packet.kind === 'crush') ruleOnCrush(rulings, packet);
    else if (packet.kind === 'fire' || packet.kind === 'impact') ruleOnShot(rulings, packet);
    else if (packet.kind === 'dropRequest' && tick < schedule.endTick)
      ruleOnReturn(rulings, packet);
  }
  if (tick < schedule.endTick) {
    withdrawTheSilent(rulings);
    forfeitTheAbsent(rulings);
    ruleOnHold(rulings, packets);
    endIfDecided(rulings, schedule);
  }

  const ruled = rulings.packets();
  if (tick < schedule.endTick + GRACE_TICKS) return ruled;
  const rows = rank(world.mission.seats.map(({ index }) => rulings.standing(index)));
  return [...ruled, { kind: 'final', tick, rows }];
}

/** They ask for a drop as a dead pilot does, and so land away from enemies, and protected. */
function expectLatecomers(rulings: Rulings): void {
  const { world, tick } = rulings;
  const { seats } = world.mission;
  // Their seats are the last.
  if (world.latest('standing', seats.length - 1)) return;
  for (const { index: seat } of seats) {
    if (!world.latest('standing', seat)) rulings.amend(seat, { returnTick: tick + ARRIVAL_TICKS });
  }
}

function ruleOnReturn(rulings: Rulings, { seat }: Packet<'dropRequest'>): void {
  const { world, tick } = rulings;
  const { status, returnTick } = rulings.standing(seat);
  if (status !== 'dead' || tick < returnTick) return;
  const occupied = [
    ...world.mechsAt(tick).map(({ seat, pose }) => ({ x: pose.x, z: pose.z, seat: seat.index })),
    ...rulings.drops(),
  ];
  const landing = chooseDrop(world.mission, seat, occupied, world.latest('drop', seat));
  drop(rulings, seat, landing, toTicks(world.mission.scenario.protectionSeconds));
}

function drop(rulings: Rulings, seat: number, landing: Landing, protectionTicks: number): void {
  const { tick } = rulings;
  const life = rulings.standing(seat).life + 1;
  rulings.announce({ kind: 'drop', tick, seat, life, ...landing });
  rulings.amend(seat, { life, status: 'active', protectedUntilTick: tick + protectionTicks });
}

function withdrawTheSilent(rulings: Rulings): void {
  const { world, tick } = rulings;
  for (const { index: seat } of world.mission.seats) {
    const standing = rulings.standing(seat);
    const due = tick - world.heardTick(seat) > SILENCE_TICKS ? 'withdrawn' : 'active';
    if (standing.status === due || !isAlive(standing)) continue;
    const justDropped = standing.life !== world.latest('drop', seat)?.life;
    if (justDropped) continue;
    rulings.amend(seat, { status: due });
    if (due === 'withdrawn') ruleOnWithdrawal(rulings, seat);
  }
}
