// A fixed number of voices, given to whatever matters most. Every one is reclaimed by the clock.
import { mixOf, type Ears, type Mix } from './acoustics';
import type { Cue } from './hearing';

export const POOL_VOICES = 40;

/** A cue that is sounding. Times are in seconds, on the audio clock. */
export interface Voice {
  /** How long it lasts at its natural pitch. A loop's is infinite. */
  readonly seconds: number;
  steer(mix: Mix, time: number): void;
  /** Lets it fade by its release time, and says when it will be silent. */
  release(time: number): number;
  /** Silences it as fast as can be done without a click. */
  cut(time: number): void;
}

/** Null when it cannot sound yet. */
export type StartVoice = (cue: Cue, mix: Mix, time: number) => Voice | null;

interface Slot {
  cue: Cue;
  voice: Voice;
  mix: Mix;
  /** How much of it has been played, at its natural pitch, and when that was counted. */
  playedSeconds: number;
  countedTime: number;
  /** Once it has been released. */
  silentTime: number | null;
}

/** What is outside and fainter than this is lost under the ambience. */
const AUDIBLE_GAIN = 0.012;
/** A cue must matter this much more than the voice that it steals, or two would trade it for ever. */
const STEALING_MARGIN = 1.3;
const RELEASED_SHARE = 0.3;

export class VoicePool {
  private slots: Slot[] = [];

  constructor(
    private readonly start: StartVoice,
    private readonly size = POOL_VOICES,
  ) {}

  get live(): number {
    return this.slots.length;
  }

  /** A held voice whose cue is not among these is released. */
  play(cues: readonly Cue[], ears: Ears, time: number): void {
    const unvoiced = new Map(cues.map((cue) => [cue.key ?? cue, cue]));
    for (const slot of this.slots) {
      slot.playedSeconds += Math.max(0, time - slot.countedTime) * slot.mix.rate;
      slot.countedTime = Math.max(time, slot.countedTime);
      const { key } = slot.cue;
      const held = key === null || slot.silentTime !== null ? undefined : unvoiced.get(key);
      slot.cue = held ?? slot.cue;
      slot.mix = mixOf(slot.cue, ears);
      slot.voice.steer(slot.mix, time);
      if (key === null || slot.silentTime !== null) continue;
      if (held && isAudible(slot.mix, AUDIBLE_GAIN / 2)) unvoiced.delete(key);
      else slot.silentTime = slot.voice.release(time);
    }
    this.free(time, (slot) => shareLeft(slot) <= 0 || time >= (slot.silentTime ?? Infinity));

    const wanted = [...unvoiced.values()]
      .map((cue) => ({ cue, mix: mixOf(cue, ears) }))
      .filter(({ mix }) => isAudible(mix, AUDIBLE_GAIN))
      .sort((a, b) => weightOf(b) - weightOf(a));
    for (const request of wanted) if (!this.admit(request, time)) break;
  }

  silence(time: number): void {
    this.free(time, () => true);
  }

  /** False when every voice matters more. */
  private admit(request: Pick<Slot, 'cue' | 'mix'>, time: number): boolean {
    const victim =
      this.slots.length < this.size
        ? null
        : this.slots.reduce((least, slot) => (worthOf(slot) < worthOf(least) ? slot : least));
    if (victim && worthOf(victim) * STEALING_MARGIN > weightOf(request)) return false;

    const countedTime = time + request.cue.delaySeconds;
    const voice = this.start(request.cue, request.mix, countedTime);
    if (!voice) return true;
    if (victim) this.free(time, (slot) => slot === victim);
    this.slots.push({ ...request, voice, playedSeconds: 0, countedTime, silentTime: null });
    return true;
  }

  private free(time: number, isDone: (slot: Slot) => boolean): void {
    for (const { voice } of this.slots.filter(isDone)) voice.cut(time);
    this.slots = this.slots.filter((slot) => !isDone(slot));
  }
}

function isAudible({ gain, outside }: Mix, leastGain: number): boolean {
  return gain > (outside ? leastGain : 0);
}

function weightOf({ cue, mix }: Pick<Slot, 'cue' | 'mix'>): number {
  return cue.binding.importance * mix.gain;
}

function shareLeft({ playedSeconds, voice }: Slot): number {
  return 1 - playedSeconds / voice.seconds;
}

/** A tail matters less than an attack. */
function worthOf(slot: Slot): number {
  return weightOf(slot) * shareLeft(slot) ** 2 * (slot.silentTime === null ? 1 : RELEASED_SHARE);
}
