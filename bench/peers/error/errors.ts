// How far each mech in a pod's pictures is from where its master had it at that instant.
import { DEGREE, distance, World, wrapAngle } from '@podbay/sim';
import { POD_SEAT, type LanFlight } from './lan';
import type { Placing, Truth } from './truth';

export const MEASURES = ['position', 'heading', 'twist', 'elevation'] as const;
export type Measure = (typeof MEASURES)[number];

/** In centimetres and degrees. */
export class Errors {
  private readonly samples: Record<Measure, number[]> = {
    position: [],
    heading: [],
    twist: [],
    elevation: [],
  };

  /** Leaves out the pod's own mech, and one that has just died or is yet to be built. */
  add(truth: Truth, seat: number, life: number, tick: number, shown: Placing): void {
    const real = seat !== POD_SEAT && truth.between(seat, life, tick);
    if (!real) return;
    this.samples.position.push(100 * distance(shown, real));
    for (const angle of ['heading', 'twist', 'elevation'] as const) {
      this.samples[angle].push(Math.abs(wrapAngle(shown[angle] - real[angle])) / DEGREE);
    }
  }

  /** `share` is 0.99 for the 99th percentile. */
  quantile(measure: Measure, share: number): number {
    const sorted = Float64Array.from(this.samples[measure]).sort();
    return sorted[Math.floor(share * (sorted.length - 1))] ?? NaN;
  }
}

/** Feeds a world as a pod's page does, where a correction eases from the last moment drawn. */
export function replicantErrors({ mission, truth, pictures }: LanFlight): Errors {
  const errors = new Errors();
  const world = new World(mission, POD_SEAT);
  let drawnTick = 0;
  for (const { tick, frames } of pictures) {
    for (const frame of frames) world.receive(frame, Math.max(frame.tick, drawnTick));
    for (const { seat, life, pose } of world.mechsAt(tick)) {
      errors.add(truth, seat.index, life, tick, pose);
    }
    drawnTick = tick;
  }
  return errors;
}
