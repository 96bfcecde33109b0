// Where every voice ends up: a dry bus, an outside bus with its reverb, and a limiter after both.
import { seededRandom } from '@podbay/sim';
import { Channels } from './channel';
import { Samples } from './samples';

const WET = 0.3;
const REVERB = { seconds: 1.6, predelaySeconds: 0.03 };
const MASTER_GAIN = 0.55;
const COMPRESSOR = { threshold: -11, knee: 8, ratio: 16, attack: 0.002, release: 0.25 };
/** What gets past the compressor is rounded off between the knee and the ceiling. */
export const LIMITER = { knee: 0.85, ceiling: 0.98 };
/** A wave shaper's curve spans this many times full scale. */
const CURVE_SPAN = 2;

/** It outlasts missions, as does its context, which may be an offline one. */
export class Mixer {
  readonly samples = new Samples();
  readonly cockpit: Channels;
  readonly outside: Channels;

  /** `hasHrtf` places outside sounds for headphones. */
  constructor(
    readonly context: BaseAudioContext,
    hasHrtf = false,
  ) {
    const gain = (value: number): GainNode => new GainNode(context, { gain: value });
    const master = gain(MASTER_GAIN);
    master
      .connect(new DynamicsCompressorNode(context, COMPRESSOR))
      .connect(gain(1 / CURVE_SPAN))
      .connect(new WaveShaperNode(context, { curve: limiterCurve() }))
      .connect(context.destination);

    const buffer = reverbOf(context.sampleRate);
    const outside = gain(1);
    outside.connect(gain(1 - WET)).connect(master);
    outside
      .connect(new ConvolverNode(context, { buffer, disableNormalization: true }))
      .connect(gain(WET))
      .connect(master);

    this.cockpit = new Channels(master, 'cockpit');
    this.outside = new Channels(outside, hasHrtf ? 'headphones' : 'speakers');
  }
}

function limiterCurve(): Float32Array<ArrayBuffer> {
  const { knee, ceiling } = LIMITER;
  const half = 1024;
  return Float32Array.from({ length: 2 * half + 1 }, (_, at) => {
    const level = (at / half - 1) * CURVE_SPAN;
    const excess = Math.abs(level) - knee;
    if (excess <= 0) return level;
    return Math.sign(level) * (knee + (ceiling - knee) * Math.tanh(excess / (ceiling - knee)));
  });
}

/** Noise that fades by 60 dB and darkens as it goes, different for each ear. */
function reverbOf(sampleRate: number): AudioBuffer {
  const length = Math.round(REVERB.seconds * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  const fade = 0.001 ** (1 / length);
  for (const channel of [0, 1]) {
    const [wave, random] = [buffer.getChannelData(channel), seededRandom(channel)];
    let [level, dull] = [0.06, 0];
    for (let at = Math.round(REVERB.predelaySeconds * sampleRate); at < length; at++) {
      dull += (0.4 - (0.36 * at) / length) * (random() - 0.5 - dull);
      wave[at] = dull * (level *= fade);
    }
  }
  return buffer;
}
