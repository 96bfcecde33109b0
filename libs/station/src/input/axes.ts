// From what an axis reads to how far it is pushed: calibration, dead zones, inversion and hats.
import {
  HAT_DIRECTIONS,
  type AxisTravel,
  type Calibration,
  type HatDirection,
} from '@podbay/formats';
import { clamp } from '@podbay/sim';
import type { BoundDevice } from './device';

/** A thumb stick comes to rest less truly than a flight stick. */
const DEAD_ZONES = { keyboard: 0, standard: 0.14, own: 0.06 };
/** A hat's eight directions run clockwise from up, at -1, to 1. Let go, it reads more than 1. */
const HAT_STEP = 2 / 7;
const HAT_TOLERANCE = 0.1;
/** Less travel than this to each side is a calibration that was not carried out. */
const MIN_TRAVEL = 0.15;

export function calibrationOf({ calibrations, layout }: BoundDevice, axis: number): Calibration {
  const plain = { axis, min: -1, centre: 0, max: 1, deadZone: DEAD_ZONES[layout] };
  return calibrations.find((other) => other.axis === axis) ?? { ...plain, isInverted: false };
}

/** From -1 to 1, before any dead zone. */
export function positionOf(value: number, { min, centre, max, isInverted }: Calibration): number {
  const position = clamp((value - centre) / (value > centre ? max - centre : centre - min), -1, 1);
  return isInverted ? -position : position;
}

/** From 0 to 1. The dead zone is where the travel starts: about the centre, or at a lever's idle. */
export function travelOf(value: number, travel: AxisTravel, calibration: Calibration): number {
  const position = positionOf(value, calibration);
  const share = {
    above: position,
    below: -position,
    rising: (1 + position) / 2,
    falling: (1 - position) / 2,
  }[travel];
  return clamp((share - calibration.deadZone) / (1 - calibration.deadZone), 0, 1);
}

export function isCentredHat(value: number): boolean {
  return value > 1 + HAT_STEP / 2;
}

/** A diagonal is two directions. The 0 of a hat that is yet to report lies between steps, so is none. */
export function hatDirectionsOf(value: number): HatDirection[] {
  const steps = (value + 1) / HAT_STEP;
  const step = Math.round(steps);
  if (isCentredHat(value) || Math.abs(steps - step) > HAT_TOLERANCE) return [];
  return HAT_DIRECTIONS.filter((_, quarter) => [7, 0, 1].includes((step - 2 * quarter + 8) % 8));
}

/**
 * From the ends that an axis reached, and where it was let go, which for a lever is no matter.
 * Null if it hardly moved to one side.
 */
export function measure(
  low: number,
  high: number,
  rest: number | 'lever',
): Pick<Calibration, 'min' | 'centre' | 'max'> | null {
  const [min, max] = [clamp(low, -1, 1), clamp(high, -1, 1)];
  const centre = rest === 'lever' ? (min + max) / 2 : rest;
  return Math.min(centre - min, max - centre) < MIN_TRAVEL ? null : { min, centre, max };
}
