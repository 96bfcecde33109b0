// A vehicle made ready to build mechs from: its roster read, and its geometry worked out once.
import {
  clipSeconds,
  clipSpeed,
  itemAt,
  MAX_WEAPONS,
  type Clip,
  type ClipName,
  type Vehicle,
} from '@podbay/formats';
import { shapeOf, type Shape } from '../ground/shape';
import type { Point } from '../maths';
import { footfallsOf, segmentPosition } from './skeleton';
import { readRoster } from './subsystems/roster';
import type { Part, Weapon } from './subsystems/subsystem';

export interface Blueprint extends Vehicle {
  /** In the order in which they tick. */
  parts: readonly Part[];
  /** Packets name a weapon by its place in this list. */
  weapons: readonly Weapon[];
  /** False for a fixed torso. Such a mech aims with its legs, whoever flies it. */
  twists: boolean;
  eye: Point;
  /** The strides in each clip at which a foot comes down. */
  footfalls: Record<ClipName, readonly number[]>;
  /** The ground that each clip covers. */
  strideMetres: Record<ClipName, number>;
  legs: readonly { zone: number; side: 'left' | 'right' }[];
  vitalZones: readonly number[];
  /** The middle of the first vital zone, above the feet. */
  centreHeight: number;
  hitShapes: readonly { shape: Shape; zone: number; twists: boolean }[];
}

/** @throws InputError */
export function drawBlueprint(vehicle: Vehicle): Blueprint {
  const parts = readRoster(vehicle);
  const weapons = parts.flatMap(({ weapon }) => weapon ?? []);
  if (weapons.length > MAX_WEAPONS) {
    throw itemAt(vehicle.subsystems, 0).fault(`a mech carries at most ${MAX_WEAPONS} weapons`);
  }
  const core = vehicle.hitSolids.find(({ zone }) => itemAt(vehicle.zones, zone).vital);
  // With the spread second, every blueprint has one shape to the engine.
  return {
    parts,
    ...vehicle,
    weapons,
    twists: parts.some(({ twists }) => twists),
    eye: segmentPosition(vehicle, vehicle.eyeSite),
    footfalls: forEachClip(vehicle, (clip) => footfallsOf(vehicle, clip)),
    strideMetres: forEachClip(vehicle, (clip) => Math.abs(clipSpeed(clip)) * clipSeconds(clip)),
    legs: vehicle.zones.flatMap(({ leg }, zone) => (leg ? [{ zone, side: leg }] : [])),
    vitalZones: vehicle.zones.flatMap(({ vital }, zone) => (vital ? [zone] : [])),
    centreHeight: core ? core.position[1] + core.height / 2 : vehicle.body.height / 2,
    hitShapes: vehicle.hitSolids.map((solid) => ({
      shape: shapeOf(solid),
      zone: solid.zone,
      twists: solid.twists,
    })),
  };
}

function forEachClip<T>({ clips }: Vehicle, measure: (clip: Clip) => T): Record<ClipName, T> {
  const measured = Object.entries(clips).map(([name, clip]) => [name, measure(clip)]);
  return Object.fromEntries(measured) as Record<ClipName, T>;
}
