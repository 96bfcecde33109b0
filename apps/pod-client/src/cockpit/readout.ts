// The figures that a pilot reads off the glass, by name and in whole numbers.
import { ammunitionOf, kelvinsOf } from '@podbay/render';
import { bearing, DEGREE, objectiveOf, viewOf, wrapAngle, type World } from '@podbay/sim';
import type { LiveFeed } from '@podbay/station/browser';

export type Readout = Record<string, number>;

/** Empty until the launch. */
export function readoutOf(feed: LiveFeed): Readout {
  const { world, mission, instruments } = feed;
  const seat = mission.seats[feed.seat ?? -1];
  const { tick, phase } = feed.now();
  if (!seat || phase === 'waiting' || !world.latest('standing', seat.index)) return {};
  const attributes = instruments?.attributes ?? {};
  const gauge = (name: string): number => Number(attributes[name] ?? 0);
  const degrees = objectiveDegreesOf(world, seat.index, tick);
  return {
    Speed: Math.round(gauge('Myomers.speed')),
    Range: Math.round(gauge('HUD.range')),
    ...(degrees !== null && { 'Objective bearing': degrees }),
    Ammunition: ammunitionOf(seat.blueprint, attributes),
    Heat: Math.round(kelvinsOf(seat.blueprint, attributes)),
    Coolant: Math.round(gauge('Reservoir.level') * 100),
  };
}

/** How far to the right of the view it lies. */
function objectiveDegreesOf(world: World, seat: number, tick: number): number | null {
  const objective = objectiveOf(world, seat, tick);
  const mech = objective && world.mechsAt(tick).find((presence) => presence.seat.index === seat);
  if (!objective || !mech) return null;
  const { yaw } = viewOf(mech.seat.blueprint, mech.pose);
  return Math.round(wrapAngle(yaw - bearing(mech.pose, objective)) / DEGREE);
}
