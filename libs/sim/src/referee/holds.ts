// Rulings on the hill and the beacon: who holds each, and a payment for every whole second of it.
import { TICKS_PER_SECOND, type Packet } from '@podbay/formats';
import { distance, groundDistance, type Point } from '../maths';
import type { Site } from '../mission/mission';
import { countSides } from '../mission/teams';
import { toTicks } from '../time';
import type { Rulings } from './rulings';

/** A claim is a little old when it is ruled on, so its mech may be this far out of reach by then. */
const LEEWAY_METRES = 20;

/** It counts from the start of the hold, so that no tick skipped by a stalled room goes unpaid. */
export function payHolder(rulings: Rulings): void {
  const { world, tick } = rulings;
  const { goal } = world.mission.scenario;
  const hold = world.latest('hold');
  if (!goal || !hold || hold.holder === null) return;
  const seconds = Math.floor((world.movingTick(tick) - hold.sinceTick) / TICKS_PER_SECOND);
  if (seconds <= hold.paidSeconds) return;
  rulings.award(hold.holder, (seconds - hold.paidSeconds) * goal.points, goal.kind);
  rulings.announce({ ...hold, tick, paidSeconds: seconds });
}

export function ruleOnHold(rulings: Rulings, packets: readonly Packet[]): void {
  const { scenario, site } = rulings.world.mission;
  if (!site) return;
  if (scenario.goal?.kind === 'hill') ruleOnHill(rulings, site);
  if (scenario.goal?.kind !== 'beacon') return;
  ruleOnLostBeacon(rulings, site, toTicks(scenario.goal.homeSeconds));
  for (const packet of packets) if (packet.kind === 'grab') ruleOnGrab(rulings, site, packet);
}

/** Enemies on the hill together contest it. Among allies, it stays with the one who has it. */
function ruleOnHill(rulings: Rulings, site: Site): void {
  const hold = rulings.latest('hold');
  const present = rulings.world
    .mechsAt(rulings.tick)
    .filter(({ seat, pose }) => rulings.isActive(seat.index) && isOn(site, pose))
    .map(({ seat }) => seat);
  const contested = countSides(present) > 1;
  const first = present.find(({ index }) => index === hold?.holder) ?? present[0];
  const holder = first && !contested ? first.index : null;
  if (holder !== (hold?.holder ?? null) || contested !== (hold?.contested ?? false)) {
    startHold(rulings, holder, site, contested);
  }
}

function isOn(hill: Site, feet: Point): boolean {
  return groundDistance(hill, feet) <= hill.radius;
}

/** It falls where its carrier last stood. Left there, it goes home, in case nobody can get to it. */
function ruleOnLostBeacon(rulings: Rulings, home: Site, homeTicks: number): void {
  const { world, tick } = rulings;
  const hold = rulings.latest('hold');
  if (!hold) return;
  if (hold.holder === null) {
    const isAstray = distance(hold, home) > 1;
    if (isAstray && tick - hold.sinceTick >= homeTicks) startHold(rulings, null, home);
  } else if (!rulings.isActive(hold.holder)) {
    startHold(rulings, null, world.replicant(hold.holder)?.motion ?? home);
  }
}

function ruleOnGrab(rulings: Rulings, home: Site, { seat }: Packet<'grab'>): void {
  const hold = rulings.latest('hold');
  const pose = rulings.world.replicant(seat)?.poseAt(rulings.tick);
  if (!pose || !rulings.isActive(seat) || (hold && hold.holder !== null)) return;
  if (distance(pose, hold ?? home) <= home.radius + LEEWAY_METRES) startHold(rulings, seat, pose);
}

function startHold(
  rulings: Rulings,
  holder: number | null,
  { x, y, z }: Point,
  contested = false,
): void {
  const { tick } = rulings;
  const timing = { tick, sinceTick: tick, paidSeconds: 0 };
  rulings.announce({ kind: 'hold', ...timing, holder, contested, x, y, z });
}
