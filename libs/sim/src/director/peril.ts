// Reads a fight: who is aiming at whom, and who is likely to fall next.
import { bearing, DEGREE, groundDistance, wrapAngle } from '../maths';
import { centreOf } from '../mech/sight';
import type { Mission } from '../mission/mission';
import { areAllies } from '../mission/teams';
import { toSeconds, toTicks } from '../time';
import type { Presence } from '../world/world';
import { mechAt, type Forecast } from './forecast';

const AIM = { angle: 12 * DEGREE, metres: 450 };
/** Damage is expected to go on as it has over this long. */
const TREND_TICKS = toTicks(3);
/** What each enemy with a mech in their sights is expected to take off it. */
const LOSS_PER_AIMER_SECOND = 0.025;
const OUTLOOK_SECONDS = 4;

/** From 0 for a mech that is safe, toward 1 for one that will hardly last, by the latest news. */
export function perilOf(forecast: Forecast, seat: number): number {
  const { mission, knownTick } = forecast;
  const mech = mechAt(forecast, seat, knownTick);
  if (!mech || mech.isProtected) return 0;
  const earlier = mechAt(forecast, seat, knownTick - TREND_TICKS);
  const left = integrity(mech);
  const lost = earlier?.life === mech.life ? integrity(earlier) - left : 0;
  const aimers = aimersAt(mission, mech, forecast.mechsAt(knownTick)).length;
  const loss =
    OUTLOOK_SECONDS * (lost / toSeconds(TREND_TICKS) / 2 + aimers * LOSS_PER_AIMER_SECOND);
  return loss === 0 ? 0 : loss / (loss + left);
}

/** The nearest enemy that is aiming at a mech, or else that it is aiming at. */
export function foeOf(mission: Mission, mech: Presence, mechs: readonly Presence[]): number | null {
  const aimers = aimersAt(mission, mech, mechs);
  const foes = aimers.length > 0 ? aimers : mechs.filter((other) => isAiming(mission, mech, other));
  const metresTo = ({ pose }: Presence): number => groundDistance(mech.pose, pose);
  return foes.toSorted((a, b) => metresTo(a) - metresTo(b))[0]?.seat.index ?? null;
}

function aimersAt(mission: Mission, mech: Presence, mechs: readonly Presence[]): Presence[] {
  return mechs.filter((other) => isAiming(mission, other, mech));
}

function isAiming(mission: Mission, from: Presence, at: Presence): boolean {
  const { pose, seat } = from;
  return (
    seat.index !== at.seat.index &&
    !areAllies(mission, seat.index, at.seat.index) &&
    groundDistance(pose, at.pose) < AIM.metres &&
    Math.abs(wrapAngle(bearing(pose, at.pose) - pose.heading - pose.twist)) < AIM.angle &&
    mission.ground.canSee(centreOf(from), centreOf(at))
  );
}

function integrity({ seat, zones }: Presence): number {
  return 1 - Math.max(...zones.filter((_, zone) => seat.blueprint.zones[zone]?.vital));
}
