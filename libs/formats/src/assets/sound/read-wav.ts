// WAV: integer or floating-point samples in any number of channels, with a sampler's loop and root.
// Its main file is a bundle in which Node finds no names.
import { WaveFile } from 'wavefile/index.js';
import { InputError } from '../../input-error';
import { latin1Bytes, readRiff, viewOf, writeChunk } from './riff';
import { loopWithin, type Waveform } from './sound';

/** Over all its channels: six minutes of stereo at 44.1 kHz. */
export const MAX_WAV_SAMPLES = 32_000_000;
const RATES = { min: 1000, max: 768_000 };

const FORMAT = { integer: 1, float: 3, aLaw: 6, muLaw: 7, extensible: 0xfffe };
const LEAST_FORMAT_BYTES = 16;
const SAMPLER = { loopCountAt: 28, headerBytes: 36, loopBytes: 24 };

/** The library's own types leave these out. */
interface Parsed {
  fmt: {
    audioFormat: number;
    numChannels: number;
    sampleRate: number;
    bitsPerSample: number;
    subformat: number[];
  };
  smpl: {
    dwMIDIUnityNote: number;
    dwMIDIPitchFraction: number;
    loops: { dwStart: number; dwEnd: number }[];
  };
  data: { samples: Uint8Array };
}

type Refuse = (reason: string) => InputError;

/** @throws InputError */
export function readWav(bytes: Uint8Array, file: string): Waveform {
  const refuse: Refuse = (reason) => new InputError(reason, { file });
  const wav = new WaveFile(essentialsOf(bytes, refuse)) as WaveFile & Parsed;
  const { numChannels: count, sampleRate: rate } = wav.fmt;
  if (count === 0) throw refuse('this WAV file says that it has no channels');
  if (rate < RATES.min || rate > RATES.max) {
    throw refuse(`expected from ${RATES.min} to ${RATES.max} frames a second, found ${rate}`);
  }
  const { dwMIDIUnityNote: note, dwMIDIPitchFraction: fraction, loops } = wav.smpl;
  const [loop] = loops;
  const channels = channelsOf(decode(wav, refuse), count);
  const frames = channels[0]?.length ?? 0;
  return {
    name: file,
    rate,
    seconds: frames / rate,
    channels,
    loop: loop ? loopWithin(frames, [loop.dwStart, loop.dwEnd + 1]) : null,
    // Editors write note 0 when they were given none.
    rootNote: note > 0 && note < 128 ? note + fraction / 2 ** 32 : null,
  };
}

/** The library believes every size and count in a file, so it is shown only what has been measured. */
function essentialsOf(bytes: Uint8Array, refuse: Refuse): Uint8Array {
  const riff = readRiff(bytes);
  if (riff?.form !== 'WAVE') throw refuse('this is not a WAV file; save it as PCM WAV');
  const [format, data, sampler] = ['fmt ', 'data', 'smpl'].map((id) => riff.chunks.get(id));
  if (!format || format.length < LEAST_FORMAT_BYTES) {
    throw refuse('this WAV file is damaged: it has no whole fmt chunk');
  }
  if (!data) throw refuse('this WAV file is damaged: it has no data chunk');
  // A recorder that was stopped short never went back to write the size.
  const isUnsized = data.length === 0 && [...riff.chunks.values()].at(-1) === data;
  return writeChunk(
    'RIFF',
    [
      latin1Bytes('WAVE'),
      writeChunk('fmt ', [format]),
      ...(sampler && sampler.length >= SAMPLER.headerBytes ? [withFirstLoop(sampler)] : []),
      writeChunk(
        'data',
        [isUnsized ? bytes.subarray(data.byteOffset - bytes.byteOffset) : data],
        false,
      ),
    ],
    false,
  );
}

function withFirstLoop(sampler: Uint8Array): Uint8Array {
  const { loopCountAt, headerBytes, loopBytes } = SAMPLER;
  const copy = new Uint8Array(sampler.subarray(0, headerBytes + loopBytes));
  const view = viewOf(copy);
  const hasLoop = copy.length === headerBytes + loopBytes && view.getUint32(loopCountAt, true) > 0;
  view.setUint32(loopCountAt, hasLoop ? 1 : 0, true);
  return writeChunk('smpl', [copy]);
}

/** Samples with their channels interleaved, the value of silence, and how far from it is full scale. */
interface Decoded {
  samples: ArrayLike<number>;
  zero: number;
  scale: number;
}

function decode(wav: WaveFile & Parsed, refuse: Refuse): Decoded {
  const { audioFormat, subformat, bitsPerSample: bits } = wav.fmt;
  const format = audioFormat === FORMAT.extensible ? subformat[0] : audioFormat;
  const width = Math.ceil(bits / 8);
  const length = Math.floor(wav.data.samples.length / width);
  const isFloat = format === FORMAT.float && (bits === 32 || bits === 64);
  const isInteger = format === FORMAT.integer && bits >= 8 && bits <= 32;
  const isCompanded = (format === FORMAT.aLaw || format === FORMAT.muLaw) && bits === 8;
  if (!isFloat && !isInteger && !isCompanded) {
    throw refuse(`this WAV file's coding (${format}, of ${bits} bits) is not read; save it as PCM`);
  }
  if (length > MAX_WAV_SAMPLES) {
    throw refuse(`this is too long: the limit is ${MAX_WAV_SAMPLES} samples over all its channels`);
  }
  if (isFloat) {
    // The library takes the floats of an extensible file for integers.
    const { buffer } = new Uint8Array(wav.data.samples);
    const samples =
      bits === 32 ? new Float32Array(buffer, 0, length) : new Float64Array(buffer, 0, length);
    return { samples, zero: 0, scale: 1 };
  }
  if (format === FORMAT.aLaw) wav.fromALaw();
  if (format === FORMAT.muLaw) wav.fromMuLaw();
  const scale = 2 ** (isCompanded ? 15 : 8 * width - 1);
  const zero = isInteger && bits === 8 ? scale : 0;
  return { samples: wav.getSamples(true, Float32Array), zero, scale };
}

/** A frame that is cut short is left out. */
function channelsOf({ samples, zero, scale }: Decoded, count: number): Float32Array[] {
  return Array.from({ length: count }, (_, channel) => {
    const wave = new Float32Array(Math.floor(samples.length / count));
    for (let frame = 0; frame < wave.length; frame++) {
      const level = ((samples[frame * count + channel] ?? zero) - zero) / scale;
      // One float that is not a number would silence the mixer for good.
      wave[frame] = Math.max(-1, Math.min(1, level || 0));
    }
    return wave;
  });
}
