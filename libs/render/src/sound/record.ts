// A mission's sound for a video: rendered offline, as fast as the machine can and never late.
import type { Mission } from '@podbay/sim';
import type { Hearing } from './hearing';
import { Mixer } from './mixer';
import { Soundtrack } from './soundtrack';

/** So nothing is heard more than a video's frame after it is seen. */
const STEPS_PER_SECOND = 30;
/** Whatever is still sounding at the end dies away over this long, rather than with a click. */
const FADE_SECONDS = 0.25;

export interface SoundRecording {
  mission: Mission;
  seconds: number;
  sampleRate: number;
  /** It is asked in order of time. If it throws, so does the recording. */
  hear(seconds: number): Hearing | null;
}

/** In stereo. The context stands still at each step, so cuts and slow motion fall where they are seen. */
export async function recordSound(recording: SoundRecording): Promise<AudioBuffer> {
  const { mission, seconds, sampleRate } = recording;
  const context = new OfflineAudioContext(2, Math.round(seconds * sampleRate), sampleRate);
  const soundtrack = new Soundtrack(new Mixer(context), mission);
  let halt = context.suspend(0);
  const rendered = context.startRendering();
  const steps = Math.floor(seconds * STEPS_PER_SECOND);
  for (let step = 0; step < steps; step++) {
    await halt;
    try {
      soundtrack.play(recording.hear(step / STEPS_PER_SECOND));
      if (step + 1 < steps) halt = context.suspend((step + 1) / STEPS_PER_SECOND);
    } finally {
      // An offline context cannot be closed, and is freed only by running to its end.
      await context.resume();
    }
  }
  return fadeOut(await rendered);
}

function fadeOut(sound: AudioBuffer): AudioBuffer {
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    const tail = sound.getChannelData(channel).subarray(-FADE_SECONDS * sound.sampleRate);
    tail.set(tail.map((level, at) => level * (1 - at / tail.length)));
  }
  return sound;
}
