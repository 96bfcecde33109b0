// One cue as Web Audio nodes. They take themselves out of the graph when its last layer ends.
import { isRecipe, layersOf, NATURAL_NOTE, pitchOf, type PatchZone } from '@podbay/formats';
import { clamp } from '@podbay/sim';
import type { Mix } from './acoustics';
import { Dial, envelopeOf, type Channel } from './channel';
import type { Mixer } from './mixer';
import type { Voice } from './pool';
import { SAMPLE_RATE } from './strand';

const CUT_SECONDS = 0.04;
/** An exponential fall takes this many of its time constants to lose 100 dB. */
const TIME_CONSTANTS = Math.log(1e5);
/** Ten octaves. A bank can ask for more than a number holds. */
const MAX_RATE = 1024;

interface Layer {
  zone: PatchZone;
  source: AudioBufferSourceNode;
  envelope: GainNode;
  /** The node that feeds the envelope. */
  last: AudioNode;
}

const BY_PITCH = (value: number): number => 0.003 * value;

/** Null when none of a patch's zones has that note. */
export function startVoice(
  mixer: Mixer,
  zones: readonly PatchZone[],
  note: number,
  mix: Mix,
  time: number,
): Voice | null {
  const layers = layersOf(zones, note);
  return layers.length > 0 ? new GraphVoice(mixer, layers, note, mix, time) : null;
}

class GraphVoice implements Voice {
  readonly seconds: number;
  private readonly layers: readonly Layer[];
  private readonly channel: Channel;
  private readonly dials: Dial[];
  /** Once no layer is left, the channel may be another voice's. */
  private layersLeft: number;

  constructor(
    private readonly mixer: Mixer,
    zones: readonly PatchZone[],
    private readonly note: number,
    private readonly firstMix: Mix,
    private readonly startTime: number,
  ) {
    const channels = firstMix.outside ? mixer.outside : mixer.cockpit;
    this.channel = channels.take(firstMix);
    this.dials = [...this.channel.dials];

    this.layers = zones.map((zone, at) => this.startLayer(zone, envelopeOf(this.channel, at)));
    this.seconds = Math.max(
      ...zones.map((zone) => (zone.loops ? Infinity : zone.sample.seconds / rateOf(zone, note))),
    );
    this.layersLeft = zones.length;
    for (const { source, last } of this.layers) {
      source.onended = () => {
        last.disconnect();
        if (--this.layersLeft === 0) channels.giveBack(this.channel);
      };
    }
  }

  steer(mix: Mix, time: number): void {
    if (this.layersLeft > 0) for (const dial of this.dials) dial.steer(mix, time);
  }

  release(time: number): number {
    if (this.layersLeft === 0) return time;
    for (const layer of this.layers) letGo(layer, time);
    return time + Math.max(...this.layers.map(({ zone }) => zone.releaseSeconds));
  }

  cut(time: number): void {
    if (this.layersLeft === 0) return;
    this.channel.input.gain.setTargetAtTime(0, time, CUT_SECONDS / 5);
    for (const { source } of this.layers) source.stop(time + CUT_SECONDS);
  }

  private startLayer(zone: PatchZone, envelope: GainNode): Layer {
    const { mixer, startTime } = this;
    const { context } = mixer;
    const { sample } = zone;
    const recording = isRecipe(sample) ? null : sample;
    // This is quicker than its constructor, which reads a dictionary of options.
    const source = context.createBufferSource();
    source.buffer = mixer.samples.bufferOf(sample);
    source.loop = zone.loops;
    if (recording?.loop) {
      source.loopStart = recording.loop[0] / SAMPLE_RATE;
      source.loopEnd = recording.loop[1] / SAMPLE_RATE;
    }
    const ownRate = (rateOf(zone, this.note) * (recording?.rate ?? SAMPLE_RATE)) / SAMPLE_RATE;
    const pitch = new Dial(source.playbackRate, ({ rate }) => rate * ownRate, BY_PITCH);
    pitch.set(this.firstMix);
    this.dials.push(pitch);

    shapeEnvelope(envelope, zone, startTime);
    let last: AudioNode = source;
    if (zone.lowPass) {
      const { hertz: frequency, resonanceDecibels: Q } = zone.lowPass;
      last = last.connect(new BiquadFilterNode(context, { frequency, Q }));
    }
    if (zone.pan !== 0) last = last.connect(new StereoPannerNode(context, { pan: zone.pan }));
    last.connect(envelope);
    source.start(startTime);
    return { zone, source, envelope, last };
  }
}

/** What a zone does to the mix's rate, which has the note in it already. */
function rateOf(zone: PatchZone, note: number): number {
  const rate = pitchOf(zone, note) / 2 ** ((note - NATURAL_NOTE) / 12);
  return clamp(rate, 1 / MAX_RATE, MAX_RATE);
}

function shapeEnvelope({ gain }: GainNode, zone: PatchZone, time: number): void {
  const { attackSeconds, decay } = zone;
  gain.value = zone.gain;
  if (attackSeconds > 0) {
    gain.setValueAtTime(0, time);
    gain.linearRampToValueAtTime(zone.gain, time + attackSeconds);
  }
  if (decay) {
    const decayTime = time + attackSeconds + decay.holdSeconds;
    gain.setTargetAtTime(zone.gain * decay.share, decayTime, decay.seconds / TIME_CONSTANTS);
  }
}

function letGo({ zone, source, envelope: { gain } }: Layer, time: number): void {
  const level = gain.value;
  gain.cancelScheduledValues(time);
  gain.setValueAtTime(level, time);
  if (zone.releaseCurve === 'gain') gain.linearRampToValueAtTime(0, time + zone.releaseSeconds);
  else gain.setTargetAtTime(0, time, zone.releaseSeconds / TIME_CONSTANTS);
  if (zone.leavesLoop) source.loop = false;
}
