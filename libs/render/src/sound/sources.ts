// The sources that last: the mission, the cockpit, each mech, and each round or missile in flight.
import { itemAt, type FactsOf } from '@podbay/formats';
import {
  centreOf,
  DEGREE,
  distance,
  shotsAt,
  velocityOfFlight,
  turned,
  type Point,
  type Pose,
  type Presence,
  type Weapon,
} from '@podbay/sim';
import type { Hearing, Source } from './hearing';

/** More of a barrage than this is one roar. */
const SHOTS_HEARD = 4;

export function isOwn({ listener, instruments }: Hearing, seat: number | null): boolean {
  return instruments !== null && seat === listener.seat;
}

export function velocityOf({ speed, climbRate, heading }: Pose): Point {
  return turned({ x: 0, y: climbRate, z: -speed }, heading);
}

export function movementOf(hearing: Hearing, { seat, pose }: Presence): FactsOf<'step'> {
  const { tons, drive } = seat.blueprint;
  return {
    own: isOwn(hearing, seat.index),
    tons,
    pace: Math.abs(pose.speed) / drive.topSpeed,
    surge: pose.speed === pose.targetSpeed ? 0 : pose.acceleration / drive.acceleration,
    gait: pose.gait,
  };
}

export function weaponFacts(hearing: Hearing, seat: number, weapon: Weapon): FactsOf<'fire'> {
  return { own: isOwn(hearing, seat), family: weapon.family, blast: weapon.blastMetres };
}

export function missionSource({ world, phase, clock }: Hearing): Source {
  const { egg, map, seats, sounds } = world.mission;
  const facts: FactsOf<'mission'> = {
    map: map.name,
    weather: egg.weather,
    time: egg.time,
    phase,
    countdown: Math.ceil(clock?.countdownSeconds ?? 0),
    remaining: Math.ceil(clock?.remainingSeconds ?? egg.length),
    holder: world.latest('hold')?.holder ?? -1,
    kills: seats.reduce((sum, { index }) => sum + (world.latest('standing', index)?.kills ?? 0), 0),
  };
  return { id: 'mission', bindings: sounds.common.mission, facts, place: 0 };
}

export function cockpitSources({ world, listener: { seat }, instruments }: Hearing): Source[] {
  if (seat === null || !instruments) return [];
  const { cockpit } = itemAt(world.mission.sounds.bySeat, seat);
  return [{ id: 'cockpit', bindings: cockpit, facts: instruments, place: 0 }];
}

export function mechIdOf({ seat, life }: Presence): string {
  return `mech ${seat.index} ${life}`;
}

export function mechSource(hearing: Hearing, mech: Presence): Source {
  const { world } = hearing;
  const { seat, pose, zones } = mech;
  const facts: FactsOf<'mech'> = Object.assign(movementOf(hearing, mech), {
    slew: Math.hypot(pose.twistRate, pose.elevationRate) / DEGREE,
    lostZones: zones.filter((level) => level >= 1).length,
    venting: world.latest('signals', seat.index)?.venting ?? false,
  });
  return {
    id: mechIdOf(mech),
    bindings: itemAt(world.mission.sounds.bySeat, seat.index).mech,
    facts,
    place: facts.own ? 0 : { position: centreOf(mech), velocity: velocityOf(pose) },
  };
}

export function shotSources(hearing: Hearing): Source[] {
  const { world, tick, listener } = hearing;
  return shotsAt(world, tick, 0)
    .map((shot) => ({ shot, metres: distance(shot.position, listener.eye) }))
    .sort((a, b) => a.metres - b.metres)
    .slice(0, SHOTS_HEARD)
    .map(({ shot: { seat, weapon, path, position } }) => {
      const flight = itemAt(path, path.length - 1);
      return {
        id: `shot ${seat} ${flight.shot}`,
        bindings: itemAt(world.mission.sounds.bySeat, seat).shot,
        facts: weaponFacts(hearing, seat, weapon),
        place: { position, velocity: velocityOfFlight(flight, tick) },
      };
    });
}
