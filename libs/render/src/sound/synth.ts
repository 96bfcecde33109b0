// Makes a sample from its recipe. The same recipe always gives the same sample.
import type { Recipe, Strand } from '@podbay/formats';
import { seededRandom, type Random } from '@podbay/sim';
import { framesIn, renderStrand, secondsOf } from './strand';

/** The modes of a struck plate, as ratios of the lowest. */
const METAL_MODES = [1, 1.59, 2.14, 2.92, 4.06, 5.43];
const SEAM_SECONDS = 0.1;
/** The share of a one-shot over which it is brought down to silence. */
const TAIL_SHARE = 0.15;
const PEAK = 0.95;

/** It yields after each wave, so that the work can be spread over many frames. */
export function* synthesise(recipe: Recipe): Generator<void, Float32Array<ArrayBuffer>> {
  const sum = new Float32Array(framesIn(recipe.seconds));
  const random = seededRandom(...Array.from(recipe.name, (letter) => letter.charCodeAt(0)));
  for (const strand of recipe.strands.flatMap(modesOf)) {
    const wave = waveOf(strand, recipe, random);
    const [times, everySeconds] = strand.repeat;
    normalise(wave, strand.level);
    for (let count = 0; count < times; count++) {
      addTo(sum, wave, framesIn(strand.startSeconds + count * everySeconds), recipe.isSeamless);
    }
    yield;
  }
  finish(sum, recipe);
  return sum;
}

function modesOf(strand: Strand): Strand[] {
  if (strand.wave !== 'metal') return [strand];
  return METAL_MODES.map((ratio) => ({
    ...strand,
    wave: 'sine',
    hertz: [strand.hertz[0] * ratio, strand.hertz[1] * ratio],
    decaySeconds: strand.decaySeconds && strand.decaySeconds / Math.sqrt(ratio),
    level: (0.35 * strand.level) / Math.sqrt(ratio),
  }));
}

function waveOf(strand: Strand, { seconds, isSeamless }: Recipe, random: Random): Float32Array {
  if (!isSeamless || strand.decaySeconds) {
    return renderStrand(strand, framesIn(Math.min(seconds, secondsOf(strand))), random);
  }
  // Whatever cycles must do so a whole number of times, and its overrun then fades into its start.
  const whole = (hertz: number): number => Math.max(1, Math.round(hertz * seconds)) / seconds;
  const steady: Strand = {
    ...strand,
    hertz: [whole(strand.hertz[0]), whole(strand.hertz[1])],
    tremolo: [whole(strand.tremolo[0]), strand.tremolo[1]],
    vibrato: [whole(strand.vibrato[0]), strand.vibrato[1]],
  };
  const [frames, seam] = [framesIn(seconds), framesIn(Math.min(SEAM_SECONDS, seconds))];
  const wave = renderStrand(steady, frames + seam, random);
  // Two noises add by their power, and two tones in step by their amplitude.
  const power = ['noise', 'rumble', 'crackle'].includes(strand.wave) ? 0.5 : 1;
  for (let at = 0; at < seam; at++) {
    const share = at / seam;
    wave[at] = (wave[at] ?? 0) * share ** power + (wave[frames + at] ?? 0) * (1 - share) ** power;
  }
  return wave.subarray(0, frames);
}

function addTo(sum: Float32Array, wave: Float32Array, start: number, wraps: boolean): void {
  const frames = wraps ? wave.length : Math.min(wave.length, sum.length - start);
  for (let frame = 0; frame < frames; frame++) {
    const at = (start + frame) % sum.length;
    sum[at] = (sum[at] ?? 0) + (wave[frame] ?? 0);
  }
}

function finish(sum: Float32Array, { drive, echo, isSeamless }: Recipe): void {
  if (drive > 0) {
    normalise(sum, drive);
    for (let at = 0; at < sum.length; at++) sum[at] = Math.tanh(sum[at] ?? 0);
  }
  if (echo) {
    // Each return is duller than the last, as off a far wall.
    const [delay, feedback] = [framesIn(echo[0]), echo[1]];
    for (let at = delay, dull = 0; at < sum.length; at++) {
      dull += 0.25 * ((sum[at - delay] ?? 0) - dull);
      sum[at] = (sum[at] ?? 0) + feedback * dull;
    }
  }
  const tail = isSeamless ? 0 : Math.ceil(sum.length * TAIL_SHARE);
  for (let left = 0; left < tail; left++) {
    const at = sum.length - 1 - left;
    sum[at] = ((sum[at] ?? 0) * left) / tail;
  }
  normalise(sum, PEAK);
}

function normalise(wave: Float32Array, peak: number): void {
  let most = Number.EPSILON;
  for (let at = 0; at < wave.length; at++) most = Math.max(most, Math.abs(wave[at] ?? 0));
  for (let at = 0; at < wave.length; at++) wave[at] = (wave[at] ?? 0) * (peak / most);
}
