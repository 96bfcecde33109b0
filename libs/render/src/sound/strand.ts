// Synthesises one strand of a recipe: a wave, through a filter, under an envelope.
import type { Strand, Sweep } from '@podbay/formats';
import type { Random } from '@podbay/sim';

export const SAMPLE_RATE = 32_000;

/** Sweeps, wobbles and the envelope are worked out once for this many frames. */
const BLOCK_FRAMES = 32;
const TAU = 2 * Math.PI;
/** A decay is followed to 60 dB down. */
const DECAYS_HEARD = 1.5;
const FORTY_DECIBELS = Math.log(100);

export function framesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** Infinite for one that sustains. */
export function secondsOf({ attackSeconds, holdSeconds, decaySeconds }: Strand): number {
  return attackSeconds + holdSeconds + (decaySeconds ?? Infinity) * DECAYS_HEARD;
}

export function renderStrand(strand: Strand, frames: number, random: Random): Float32Array {
  const out = new Float32Array(frames);
  const state = { phase: 0, fmPhase: 0, drift: 0, low: 0, band: 0 };
  for (let start = 0; start < frames; start += BLOCK_FRAMES) {
    const end = Math.min(frames, start + BLOCK_FRAMES);
    const seconds = start / SAMPLE_RATE;
    const bend = 1 + strand.vibrato[1] * Math.sin(TAU * strand.vibrato[0] * seconds);
    const left = Math.exp((-3 * seconds) / strand.glideSeconds);
    const block = { out, start, end, state };
    oscillate(block, strand, swept(strand.hertz, left) * bend, random);
    if (strand.filter) filter(block, strand.filter, swept(strand.filter.hertz, left) * bend);

    const from = envelopeAt(strand, seconds);
    const slope = (envelopeAt(strand, end / SAMPLE_RATE) - from) / (end - start);
    for (let at = start; at < end; at++) out[at] = (out[at] ?? 0) * (from + slope * (at - start));
  }
  return out;
}

interface Block {
  out: Float32Array;
  start: number;
  end: number;
  state: Record<'phase' | 'fmPhase' | 'drift' | 'low' | 'band', number>;
}

/** By equal ratios, as the ear hears it. */
function swept([from, to]: Sweep, left: number): number {
  return from === to ? to : to * (from / to) ** left;
}

function envelopeAt(strand: Strand, seconds: number): number {
  const { attackSeconds, holdSeconds, decaySeconds, tremolo } = strand;
  const rise = seconds < attackSeconds ? seconds / attackSeconds : 1;
  const fading = Math.max(0, seconds - attackSeconds - holdSeconds);
  const fall = decaySeconds ? Math.exp((-FORTY_DECIBELS * fading) / decaySeconds) : 1;
  return rise * fall * (1 - tremolo[1] * (0.5 - 0.5 * Math.cos(TAU * tremolo[0] * seconds)));
}

function oscillate(block: Block, { wave, fm }: Strand, hertz: number, random: Random): void {
  const { out, start, end, state } = block;
  const step = Math.min(0.45, hertz / SAMPLE_RATE);
  const [fmRatio, fmRadians] = fm;
  let { phase, fmPhase, drift } = state;
  for (let at = start; at < end; at++) {
    if (wave === 'noise') out[at] = 2 * random() - 1;
    else if (wave === 'rumble') out[at] = drift = 0.992 * drift + (random() - 0.5);
    else if (wave === 'crackle') {
      out[at] = drift = random() < step ? (2 * random() - 1) ** 3 : 0.75 * drift;
    } else {
      phase += step - Math.floor(phase + step);
      fmPhase += step * fmRatio;
      const shifted = fmRadians ? phase + (fmRadians / TAU) * Math.sin(TAU * fmPhase) : phase;
      if (wave === 'saw') out[at] = saw(shifted, step);
      else if (wave === 'square') out[at] = saw(shifted, step) - saw(shifted + 0.5, step);
      else out[at] = Math.sin(TAU * shifted);
    }
  }
  state.phase = phase;
  state.fmPhase = fmPhase;
  state.drift = drift;
}

/** Its drop is rounded over one frame each side, or its upper harmonics would fold back as whistles. */
function saw(turns: number, step: number): number {
  const phase = turns - Math.floor(turns);
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  return phase > 1 - step ? ramp - (1 + (phase - 1) / step) ** 2 : ramp;
}

/** A state-variable filter in its trapezoidal form, which stays stable however fast it is swept. */
function filter(block: Block, spec: NonNullable<Strand['filter']>, hertz: number): void {
  const { out, start, end, state } = block;
  const warp = Math.tan(Math.PI * Math.min(0.45, hertz / SAMPLE_RATE));
  const damping = 1 / spec.resonance + warp;
  const scale = 1 / (1 + warp * damping);
  let { low: lowState, band: bandState } = state;
  for (let at = start; at < end; at++) {
    const high = ((out[at] ?? 0) - damping * bandState - lowState) * scale;
    const band = warp * high + bandState;
    const low = warp * band + lowState;
    bandState = warp * high + band;
    lowState = warp * band + low;
    out[at] = spec.kind === 'low' ? low : spec.kind === 'band' ? band : high;
  }
  state.low = lowState;
  state.band = bandState;
}
