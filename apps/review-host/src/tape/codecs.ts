// What this browser can encode. It asks WebCodecs itself, so that a station with no tape to make
// never loads the library.
import type { Encoder } from '@podbay/formats';

export const SAMPLE_RATE = 48_000;
export const SOUND_BITS_PER_SECOND = 160_000;

/** As WebCodecs names them, at a level that reaches 1080p. */
const CODEC_STRINGS = {
  avc: 'avc1.640028',
  vp9: 'vp09.00.40.08',
  vp8: 'vp8',
  aac: 'mp4a.40.2',
  opus: 'opus',
};

export interface Codecs {
  format: Encoder;
  video: 'avc' | 'vp9' | 'vp8';
  audio: 'aac' | 'opus';
}

/** The more phones play it, the sooner it comes. */
const CHOICES: Codecs[] = [
  { format: 'mp4', video: 'avc', audio: 'aac' },
  { format: 'mp4', video: 'avc', audio: 'opus' },
  { format: 'webm', video: 'vp9', audio: 'opus' },
  { format: 'webm', video: 'vp8', audio: 'opus' },
];

/** Null with no encoder, as on plain HTTP at a LAN address. */
export async function findCodecs(): Promise<Codecs | null> {
  const hasWebCodecs = 'VideoEncoder' in globalThis && 'AudioEncoder' in globalThis;
  // Sound is rendered in steps, which not every browser's offline context can take.
  if (!hasWebCodecs || !('suspend' in OfflineAudioContext.prototype)) return null;
  for (const codecs of CHOICES) if (await canEncode(codecs)) return codecs;
  return null;
}

async function canEncode({ video, audio }: Codecs): Promise<boolean> {
  const answers = await Promise.allSettled([
    VideoEncoder.isConfigSupported({ codec: CODEC_STRINGS[video], width: 1920, height: 1080 }),
    AudioEncoder.isConfigSupported({
      codec: CODEC_STRINGS[audio],
      sampleRate: SAMPLE_RATE,
      numberOfChannels: 2,
      bitrate: SOUND_BITS_PER_SECOND,
    }),
  ]);
  return answers.every((answer) => answer.status === 'fulfilled' && answer.value.supported);
}
