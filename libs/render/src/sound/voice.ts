// One cue as Web Audio nodes. They take themselves out of the graph when its last layer ends.
import { layersOf, NATURAL_NOTE, type PatchZone } from '@podbay/formats';
import type { Mix } from './acoustics';
import { Dial, envelopeOf, type Channel } from './channel';
import type { Cue } from './hearing';
import type { Mixer } from './mixer';
import type { Voice } from './pool';

const CUT_SECONDS = 0.04;

interface Layer {
  zone: PatchZone;
  source: AudioBufferSourceNode;
  envelope: GainNode;
  /** The node that feeds the envelope. */
  last: AudioNode;
}

const BY_PITCH = (value: number): number => 0.003 * value;

/** A loop waits for its samples, but a one-shot would be missed. */
export function startVoice(mixer: Mixer, cue: Cue, mix: Mix, time: number): Voice | null {
  const { patch, isHeld } = cue.binding;
  const zones = layersOf(patch, cue.note);
  if (zones.length === 0 || (isHeld && !mixer.samples.isReady(patch))) return null;
  return new GraphVoice(mixer, zones, mix, time);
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
    private readonly firstMix: Mix,
    private readonly startTime: number,
  ) {
    const channels = firstMix.outside ? mixer.outside : mixer.cockpit;
    this.channel = channels.take(firstMix);
    this.dials = [...this.channel.dials];

    this.layers = zones.map((zone, at) => this.startLayer(zone, envelopeOf(this.channel, at)));
    this.seconds = Math.max(
      ...zones.map((zone) => (zone.loops ? Infinity : zone.sample.seconds / rateOf(zone))),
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
    for (const layer of this.layers) fadeOut(layer, time, layer.zone.releaseSeconds);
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
    const buffer = mixer.samples.bufferOf(zone.sample);
    const source = new AudioBufferSourceNode(context, { buffer, loop: zone.loops });
    const pitch = new Dial(source.playbackRate, ({ rate }) => rate * rateOf(zone), BY_PITCH);
    pitch.set(this.firstMix);
    this.dials.push(pitch);

    envelope.gain.value = zone.gain;
    if (zone.attackSeconds > 0) {
      envelope.gain.setValueAtTime(0, startTime);
      envelope.gain.linearRampToValueAtTime(zone.gain, startTime + zone.attackSeconds);
    }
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

function rateOf({ rootNote }: PatchZone): number {
  return 2 ** ((NATURAL_NOTE - rootNote) / 12);
}

function fadeOut({ envelope: { gain } }: Layer, time: number, seconds: number): void {
  const level = gain.value;
  gain.cancelScheduledValues(time);
  gain.setValueAtTime(level, time);
  gain.linearRampToValueAtTime(0, time + seconds);
}
