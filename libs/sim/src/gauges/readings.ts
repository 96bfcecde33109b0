// What a gauge can show besides the mech's own attributes: the mission, the pilot and the target.
import { formatClock, itemAt, MAX_LENGTH_SECONDS } from '@podbay/formats';
import type { PanelState } from '../cockpit/soft-keys';
import { bearing, clamp, DEGREE, distance, wrapAngle } from '../maths';
import type { AttributeType } from '../mech/attributes';
import type { Contact } from '../mech/chassis';
import type { AttributeValue } from '../mech/subsystems/subsystem';
import type { Seat } from '../mission/mission';
import { toSeconds } from '../time';
import type { Pose } from '../world/reckon';
import { rankOf } from '../world/scores';
import type { World } from '../world/world';

/** All that the small displays are drawn from. */
export interface DisplayState {
  world: World;
  tick: number;
  seat: Seat;
  /** The mech's published attributes, by name. */
  attributes: Readonly<Record<string, AttributeValue>>;
  contacts: readonly Contact[];
  panel: PanelState;
}

export interface Reading {
  type: AttributeType;
  /** All that it can be, if it is a state. */
  words?: readonly string[] | undefined;
  read(state: DisplayState): AttributeValue;
}

export type Readings = Readonly<Record<string, Reading>>;
type Read<T> = (state: DisplayState) => T;

export const figure = (read: Read<number>): Reading => ({ type: 'number', read });
export const flag = (read: Read<boolean>): Reading => ({ type: 'boolean', read });
export const wording = (read: Read<string>, words?: readonly string[]): Reading => ({
  type: 'string',
  read,
  words,
});

/** A cold sensor with all its coolant reads about this. */
const HEALTHY_STRENGTH = 0.72;
const AT_REST = { x: 0, y: 0, z: 0, heading: 0, twist: 0 };

export const PANEL_READINGS: Readings = {
  'Mission.clock': wording(clockOf),
  'Mission.secondsLeft': figure(secondsLeft),
  'Pilot.callsign': wording(({ seat }) => seat.callsign),
  'Pilot.mech': wording(({ seat }) => seat.blueprint.title),
  'Pilot.place': figure(({ world, seat }) => rankOf(world, seat.index)),
  'Pilot.armour': figure(({ world, seat }) => armourOf(world, seat.index)),
  'Panel.asksToDump': flag(({ panel }) => panel.dumpAskedAtSeconds !== undefined),
  'Radar.metres': figure(({ panel }) => panel.radarMetres),
  'Radar.showsMap': flag(({ panel }) => panel.showsMap),
  'Radar.clarity': figure(({ attributes }) =>
    clamp(Number(attributes['Sensor.strength'] ?? 0) / HEALTHY_STRENGTH, 0, 1),
  ),
  'Radar.north': figure((state) => -facingOf(state)),
  'Radar.compass': figure((state) => (Math.round(-facingOf(state) / DEGREE) + 360) % 360),
  'Target.present': flag((state) => targetOf(state) !== undefined),
  'Target.callsign': wording((state) => targetSeatOf(state)?.callsign ?? ''),
  'Target.mech': wording((state) => targetSeatOf(state)?.blueprint.title ?? ''),
  'Target.tons': figure((state) => targetSeatOf(state)?.blueprint.tons ?? 0),
  'Target.shielded': flag((state) => targetOf(state)?.isProtected ?? false),
  'Target.armour': ofTarget((target, { world }) => armourOf(world, target.seat)),
  'Target.range': ofTarget((target, state) => distance(poseOf(state), target)),
  'Target.bearing': ofTarget((target, state) =>
    wrapAngle(bearing(poseOf(state), target) - facingOf(state)),
  ),
};

export function poseOf({ world, seat, tick }: DisplayState): Pick<Pose, keyof typeof AT_REST> {
  return world.replicant(seat.index)?.poseAt(world.movingTick(tick)) ?? AT_REST;
}

/** The way that the torso points, which is up on the radar. */
export function facingOf(state: DisplayState): number {
  const { heading, twist } = poseOf(state);
  return wrapAngle(heading + twist);
}

export function targetSeatOf(state: DisplayState): Seat | undefined {
  const target = targetOf(state);
  return target && itemAt(state.world.mission.seats, target.seat);
}

function targetOf({ contacts, attributes }: DisplayState): Contact | undefined {
  return contacts.find(({ seat }) => seat === attributes['HUD.target']);
}

function ofTarget(read: (target: Contact, state: DisplayState) => number): Reading {
  return figure((state) => {
    const target = targetOf(state);
    return target ? read(target, state) : 0;
  });
}

/** Practice is one pilot alone for as long as a mission can be, and has no end to count down to. */
function clockOf(state: DisplayState): string {
  const { egg, seats } = state.world.mission;
  const isPractice = egg.length === MAX_LENGTH_SECONDS && seats.length === 1;
  return isPractice ? '--:--' : formatClock(secondsLeft(state));
}

export function secondsLeft({
  world: { schedule },
  tick,
}: Pick<DisplayState, 'world' | 'tick'>): number {
  return Math.ceil(toSeconds(Math.max(0, (schedule?.endTick ?? 0) - tick)));
}

/** What is left of the zone that is nearest to ending the mech. A lost leg ends it too. */
function armourOf(world: World, seat: number): number {
  const levels = world.zonesOf(seat);
  const { zones } = itemAt(world.mission.seats, seat).blueprint;
  return (
    1 - Math.max(...zones.map(({ vital, leg }, zone) => (vital || leg ? itemAt(levels, zone) : 0)))
  );
}
