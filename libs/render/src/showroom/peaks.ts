// The outline of a sound, for a picture of it.
import { isRecipe, itemAt, type PatchZone } from '@podbay/formats';
import { synthesise } from '../sound/synth';

/** The loudest that each equal stretch of a sample is, from 0 to 1 for the loudest of all. */
export function peaksOf(sample: PatchZone['sample'], stretches: number): number[] {
  const frames = isRecipe(sample) ? finished(synthesise(sample)) : itemAt(sample.channels, 0);
  const peaks = new Float64Array(stretches);
  frames.forEach((level: number, frame: number) => {
    const stretch = Math.floor((frame * stretches) / frames.length);
    peaks[stretch] = Math.max(peaks[stretch] ?? 0, Math.abs(level));
  });
  const loudest = Math.max(...peaks) || 1;
  return Array.from(peaks, (peak) => peak / loudest);
}

function finished<T>(work: Generator<void, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
