// What a voice plays through: its level, the air and its place. Nodes are costly, so it is used again.
import type { Mix } from './acoustics';

/** A change of mix is eased in with this time constant. */
const EASE_SECONDS = 0.03;

const BY_LEVEL = (value: number): number => 0.04 * value;
const BY_PLACE = (): number => 0.03;

/** A parameter that follows the mix. `step` is the least change worth sending, as it stands. */
export class Dial {
  private value = NaN;

  constructor(
    private readonly parameter: AudioParam,
    private readonly read: (mix: Mix) => number,
    private readonly step: (value: number) => number,
  ) {}

  /** It also ends any easing that is under way. */
  set(mix: Mix): void {
    if (!Number.isNaN(this.value)) this.parameter.cancelScheduledValues(0);
    this.parameter.value = this.value = this.read(mix);
  }

  steer(mix: Mix, time: number): void {
    const value = this.read(mix);
    if (Math.abs(value - this.value) <= this.step(this.value)) return;
    this.value = value;
    this.parameter.setTargetAtTime(value, time, EASE_SECONDS);
  }
}

export interface Channel {
  input: GainNode;
  output: AudioNode;
  dials: readonly Dial[];
  /** One for each layer of a voice. They stay joined to the input. */
  envelopes: GainNode[];
}

/** The envelope for a voice's layer, with nothing left of the last voice's. */
export function envelopeOf({ input, envelopes }: Channel, layer: number): GainNode {
  const used = envelopes[layer];
  used?.gain.cancelScheduledValues(0);
  if (used) return used;
  const envelope = (envelopes[layer] = new GainNode(input.context));
  envelope.connect(input);
  return envelope;
}

/** The channels of one bus. A spare one is out of the graph. */
export class Channels {
  private readonly spare: Channel[] = [];

  constructor(
    private readonly bus: AudioNode,
    private readonly placing: 'cockpit' | 'speakers' | 'headphones',
  ) {
    // A browser loads its HRTF for the first panner, and that panner is silent meanwhile.
    if (placing === 'headphones') this.spare.push(this.build());
  }

  take(mix: Mix): Channel {
    const channel = this.spare.pop() ?? this.build();
    for (const dial of channel.dials) dial.set(mix);
    channel.output.connect(this.bus);
    return channel;
  }

  giveBack(channel: Channel): void {
    channel.output.disconnect();
    this.spare.push(channel);
  }

  private build(): Channel {
    const { context } = this.bus;
    const input = new GainNode(context);
    const dials = [new Dial(input.gain, ({ gain }) => gain, BY_LEVEL)];
    const follow = (...[parameter, read, step]: ConstructorParameters<typeof Dial>): void => {
      parameter.automationRate = 'k-rate';
      dials.push(new Dial(parameter, read, step));
    };

    let last: AudioNode = input;
    if (this.placing !== 'cockpit') {
      const air = new BiquadFilterNode(context, { Q: -3 });
      follow(air.frequency, ({ outside }) => outside?.cutoffHertz ?? 0, BY_LEVEL);
      last = last.connect(air);
    }
    if (this.placing !== 'headphones') {
      const panner = new StereoPannerNode(context);
      follow(panner.pan, ({ pan }) => pan, BY_PLACE);
      return { input, output: last.connect(panner), dials, envelopes: [] };
    }
    const panner = new PannerNode(context, { panningModel: 'HRTF', rolloffFactor: 0 });
    const axes = { x: panner.positionX, y: panner.positionY, z: panner.positionZ };
    for (const axis of ['x', 'y', 'z'] as const) {
      follow(axes[axis], ({ outside }) => outside?.direction[axis] ?? 0, BY_PLACE);
    }
    return { input, output: last.connect(panner), dials, envelopes: [] };
  }
}
