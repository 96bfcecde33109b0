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
  steeredTime: number;
  /** Once it has been released. */
  silentTime: number | null;
}

interface Request extends Pick<Slot, 'cue' | 'mix'> {
  askedTime: number;
}

/** What is outside and fainter than this is lost under the ambience. */
const AUDIBLE_GAIN = 0.012;
/** A cue must matter this much more than the voice that it steals, or two would trade it for ever. */
const STEALING_MARGIN = 1.3;
const RELEASED_SHARE = 0.3;
/** Building a voice's nodes is costly, so a salvo is spread over steps, loudest first. */
const STARTS_PER_STEP = 3;
/** A one-shot that has waited this long for its turn is left out. */
const WAIT_SECONDS = 0.1;
/** What is outside is placed afresh this often, and is eased between. */
const STEERING_SECONDS = 0.07;

export class VoicePool {
  private slots: Slot[] = [];
  private waiting: Request[] = [];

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
      if (!slot.mix.outside || time - slot.steeredTime >= STEERING_SECONDS) {
        slot.mix = mixOf(slot.cue, ears);
        slot.steeredTime = time;
        slot.voice.steer(slot.mix, time);
      }
      if (key === null || slot.silentTime !== null) continue;
      if (held && isAudible(slot.mix, AUDIBLE_GAIN / 2)) unvoiced.delete(key);
      else slot.silentTime = slot.voice.release(time);
    }
    this.free(time, (slot) => shareLeft(slot) <= 0 || time >= (slot.silentTime ?? Infinity));

    const wanted = [...unvoiced.values()]
      .map((cue) => ({ cue, mix: mixOf(cue, ears), askedTime: time }))
      .filter(({ mix }) => isAudible(mix, AUDIBLE_GAIN))
      .concat(this.waiting.filter(({ askedTime }) => time - askedTime <= WAIT_SECONDS))
      .sort((a, b) => weightOf(b) - weightOf(a));
    // A held cue asks again at each step.
    this.waiting = this.admit(wanted, time).filter(({ cue }) => cue.key === null);
  }

  silence(time: number): void {
    this.waiting = [];
    this.free(time, () => true);
  }

  /** Gives back those whose turn has not come. It turns away any that every voice outweighs. */
  private admit(requests: readonly Request[], time: number): Request[] {
    let starts = 0;
    for (const [place, request] of requests.entries()) {
      if (starts === STARTS_PER_STEP) return requests.slice(place);
      const victim =
        this.slots.length < this.size
          ? null
          : this.slots.reduce((least, slot) => (worthOf(slot) < worthOf(least) ? slot : least));
      if (victim && worthOf(victim) * STEALING_MARGIN > weightOf(request)) break;

      const { cue, mix, askedTime } = request;
      const countedTime = Math.max(time, askedTime + cue.delaySeconds);
      const voice = this.start(cue, mix, countedTime);
      if (!voice) continue;
      if (victim) this.free(time, (slot) => slot === victim);
      this.slots.push({
        cue,
        mix,
        voice,
        playedSeconds: 0,
        countedTime,
        steeredTime: time,
        silentTime: null,
      });
      starts++;
    }
    return [];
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
