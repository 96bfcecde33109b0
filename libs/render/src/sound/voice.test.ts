// What a recorded zone asks of Web Audio: its pitch, its loop and its envelope.
import { itemAt, type PatchZone, type RecordedSample } from '@podbay/formats';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Channels } from './channel';
import type { Mixer } from './mixer';
import { Samples } from './samples';
import { startVoice } from './voice';

class Parameter {
  value = 1;
  events: unknown[][] = [];
  cancelScheduledValues = () => (this.events = []);
  setValueAtTime = (...given: number[]) => this.events.push(['set', ...given]);
  linearRampToValueAtTime = (...given: number[]) => this.events.push(['ramp', ...given]);
  setTargetAtTime = (...given: number[]) => this.events.push(['ease', ...given]);
}

class AnyNode {
  readonly gain = new Parameter();
  readonly pan = new Parameter();
  next?: AnyNode;
  connect = (next: AnyNode) => (this.next = next);
}

class Waves {
  readonly channels: Float32Array[];
  readonly sampleRate: number;

  constructor({ length, numberOfChannels = 1, sampleRate }: AudioBufferOptions) {
    this.channels = Array.from({ length: numberOfChannels }, () => new Float32Array(length));
    this.sampleRate = sampleRate;
  }

  getChannelData = (channel: number) => this.channels[channel];
}

let sources: Source[] = [];

class Source extends AnyNode {
  declare buffer: Waves;
  declare loop: boolean;
  loopStart = 0;
  loopEnd = 0;
  readonly playbackRate = new Parameter();
  start = () => sources.push(this);
}

const SAMPLE: RecordedSample = {
  name: 'hum',
  rate: 8000,
  seconds: 0.5,
  channels: [Int16Array.of(0, 16_384, -32_768, 0)],
  loop: [1, 3],
};
const ZONE: PatchZone = {
  sample: SAMPLE,
  keys: [0, 127],
  rootNote: 60,
  tuneCents: 0,
  centsPerKey: 100,
  gain: 0.5,
  pan: 0,
  loops: false,
  leavesLoop: false,
  attackSeconds: 0,
  decay: null,
  releaseSeconds: 2,
  releaseCurve: 'gain',
  lowPass: null,
};

/** It starts at time 10. */
function play(more: Partial<PatchZone>, note = 60) {
  const cockpit = new Channels(new GainNode({} as BaseAudioContext), 'cockpit');
  const mix = { gain: 1, rate: 2 ** ((note - 60) / 12), pan: 0, outside: null };
  const context = { createBufferSource: () => new Source() };
  const mixer = { samples: new Samples(), cockpit, context } as unknown as Mixer;
  const voice = startVoice(mixer, [{ ...ZONE, ...more }], note, mix, 10);
  const source = itemAt(sources, sources.length - 1);
  return { voice, source, envelope: source.next?.gain, seconds: Number(voice?.seconds) / mix.rate };
}

beforeEach(() => {
  sources = [];
  vi.stubGlobal('GainNode', AnyNode);
  vi.stubGlobal('StereoPannerNode', AnyNode);
  vi.stubGlobal('AudioBuffer', Waves);
});
afterEach(() => void vi.unstubAllGlobals());

it.each<[Partial<PatchZone>, number, number]>([
  [{}, 60, 1],
  [{}, 72, 2],
  [{ rootNote: 72 }, 60, 0.5],
  [{ rootNote: 48, tuneCents: 1200 }, 60, 4],
  [{ centsPerKey: 50 }, 84, 2],
  [{ centsPerKey: 0 }, 30, 1],
])('plays %j at note %d at %d times its own rate', (zone, note, times) => {
  const { source, seconds } = play(zone, note);
  expect(source.playbackRate.value * source.buffer.sampleRate).toBeCloseTo(8000 * times);
  expect(seconds).toBeCloseTo(0.5 / times);
});

it('loops between its points, and leaves the loop on release only if its zone does', () => {
  for (const leavesLoop of [false, true]) {
    const { voice, source, seconds } = play({ loops: true, leavesLoop });
    const frames = [source.loopStart, source.loopEnd].map((at) => at * source.buffer.sampleRate);
    expect([source.loop, frames, seconds]).toEqual([true, [1, 3], Infinity]);
    voice?.release(20);
    expect(source.loop).toBe(!leavesLoop);
  }
});

it('rises, holds and sinks, and once let go fades by its release time', () => {
  const decay = { holdSeconds: 2, seconds: Math.log(1e5), share: 0.5 };
  const { voice, envelope } = play({ attackSeconds: 1, decay });
  expect(envelope?.events).toEqual([
    ['set', 0, 10],
    ['ramp', 0.5, 11],
    ['ease', 0.25, 13, 1],
  ]);
  expect(voice?.release(20)).toBe(22);
  expect(envelope?.events.at(-1)).toEqual(['ramp', 0, 22]);
});

it('loses 100 dB over a release that is in decibels', () => {
  const { voice, envelope } = play({ releaseCurve: 'decibels' });
  voice?.release(20);
  const [kind, target, time, constant] = envelope?.events.at(-1) ?? [];
  expect([kind, target, time]).toEqual(['ease', 0, 20]);
  expect(20 * Math.log10(Math.exp(-2 / Number(constant)))).toBeCloseTo(-100);
});

it('scales integers, keeps stereo, and mixes more channels down to one', () => {
  const heard = (...levels: number[]) => {
    const channels = levels.map((level) => Float32Array.of(level));
    return play({ sample: { ...SAMPLE, channels } }).source.buffer.channels.map(([first]) => first);
  };
  expect(play({}).source.buffer.channels).toEqual([Float32Array.of(0, 0.5, -1, 0)]);
  expect([heard(1, -1), heard(1, 1, 0.5, -0.5)]).toEqual([[1, -1], [0.5]]);
});
