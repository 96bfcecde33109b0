// One cue as Web Audio nodes. They take themselves out of the graph when its last layer ends.
import { layersOf, NATURAL_NOTE, type PatchZone } from '@podbay/formats';
import type { Mix } from './acoustics';
import type { Cue } from './hearing';
import type { Mixer } from './mixer';
import type { Voice } from './pool';

/** A change of mix is eased in with this time constant. */
const EASE_SECONDS = 0.03;
const CUT_SECONDS = 0.04;

interface Layer {
  zone: PatchZone;
  source: AudioBufferSourceNode;
  envelope: GainNode;
}

/** A parameter that follows the mix. `step` is the least change worth sending, as it stands. */
interface Dial {
  parameter: AudioParam;
  read(mix: Mix): number;
  step(value: number): number;
  value: number;
}

const BY_LEVEL = (value: number): number => 0.04 * value;
const BY_PITCH = (value: number): number => 0.003 * value;
const BY_PLACE = (): number => 0.03;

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
  private readonly dials: Dial[] = [];
  private readonly input: GainNode;

  constructor(
    private readonly mixer: Mixer,
    zones: readonly PatchZone[],
    private readonly firstMix: Mix,
    private readonly startTime: number,
  ) {
    this.input = new GainNode(mixer.context);
    this.follow(this.input.gain, ({ gain }) => gain, BY_LEVEL);
    const output = firstMix.outside ? this.placeOutside() : this.pan(this.input);
    output.connect(firstMix.outside ? mixer.outside : mixer.cockpit);

    this.layers = zones.map((zone) => this.startLayer(zone));
    this.seconds = Math.max(
      ...zones.map((zone) => (zone.loops ? Infinity : zone.sample.seconds / rateOf(zone))),
    );
    let sounding = zones.length;
    for (const { source } of this.layers) {
      source.onended = () => --sounding === 0 && output.disconnect();
    }
  }

  steer(mix: Mix, time: number): void {
    for (const dial of this.dials) {
      const value = dial.read(mix);
      if (Math.abs(value - dial.value) <= dial.step(dial.value)) continue;
      dial.value = value;
      dial.parameter.setTargetAtTime(value, time, EASE_SECONDS);
    }
  }

  release(time: number): number {
    for (const layer of this.layers) fadeOut(layer, time, layer.zone.releaseSeconds);
    return time + Math.max(...this.layers.map(({ zone }) => zone.releaseSeconds));
  }

  cut(time: number): void {
    this.input.gain.setTargetAtTime(0, time, CUT_SECONDS / 5);
    for (const { source } of this.layers) source.stop(time + CUT_SECONDS);
  }

  private follow(parameter: AudioParam, read: Dial['read'], step: Dial['step']): void {
    const value = (parameter.value = read(this.firstMix));
    this.dials.push({ parameter, read, step, value });
  }

  private pan(from: AudioNode): AudioNode {
    const panner = new StereoPannerNode(this.mixer.context);
    panner.pan.automationRate = 'k-rate';
    this.follow(panner.pan, ({ pan }) => pan, BY_PLACE);
    return from.connect(panner);
  }

  private placeOutside(): AudioNode {
    const { context, hasHrtf } = this.mixer;
    const air = new BiquadFilterNode(context, { Q: -3 });
    air.frequency.automationRate = 'k-rate';
    this.follow(air.frequency, ({ outside }) => outside?.cutoffHertz ?? 0, BY_LEVEL);
    this.input.connect(air);
    if (!hasHrtf) return this.pan(air);

    const panner = new PannerNode(context, { panningModel: 'HRTF', rolloffFactor: 0 });
    const axes = { x: panner.positionX, y: panner.positionY, z: panner.positionZ };
    for (const axis of ['x', 'y', 'z'] as const) {
      axes[axis].automationRate = 'k-rate';
      this.follow(axes[axis], ({ outside }) => outside?.direction[axis] ?? 0, BY_PLACE);
    }
    return air.connect(panner);
  }

  private startLayer(zone: PatchZone): Layer {
    const { mixer, startTime } = this;
    const { context } = mixer;
    const buffer = mixer.samples.bufferOf(zone.sample);
    const source = new AudioBufferSourceNode(context, { buffer, loop: zone.loops });
    this.follow(source.playbackRate, ({ rate }) => rate * rateOf(zone), BY_PITCH);

    const envelope = new GainNode(context, { gain: zone.gain });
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
    last.connect(envelope).connect(this.input);
    source.start(startTime);
    return { zone, source, envelope };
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
