// One mission's sound. It is handed each instant, and keeps up with pauses, seeks and speeds.
import { TICKS_PER_SECOND, zonesOf } from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import { earsOf } from './acoustics';
import { Cues } from './cues';
import type { Hearing } from './hearing';
import type { Mixer } from './mixer';
import { VoicePool } from './pool';
import { startVoice } from './voice';

/** A mission clock that is further than this from where its speed would have taken it has sought. */
const SEEK_SECONDS = 0.75;

export class Soundtrack {
  private readonly pool: VoicePool;
  private stretch: { cues: Cues; tick: number; time: number; speed: number } | null = null;

  constructor(
    private readonly mixer: Mixer,
    { sounds, assets }: Mission,
  ) {
    const bindings = [...new Set([sounds.common, ...sounds.bySeat])].flatMap((of) =>
      Object.values(of),
    );
    const patches = new Set(bindings.flat().map(({ patch }) => patch));
    mixer.samples.expect([...patches].flatMap((patch) => zonesOf(patch, assets)));
    this.pool = new VoicePool(({ binding: { patch, isHeld }, note }, mix, time) => {
      const zones = zonesOf(patch, assets);
      // A loop waits for its samples, but a one-shot would be missed.
      if (isHeld && !mixer.samples.isReady(zones)) return null;
      return startVoice(mixer, zones, note, mix, time);
    });
  }

  get liveVoices(): number {
    return this.pool.live;
  }

  /** Call it ten or more times for each second of the context's time. Null is silence. */
  play(hearing: Hearing | null): void {
    this.mixer.samples.work();
    if (!hearing || hearing.speed === 0) return this.silence();
    const { tick, speed } = hearing;
    const time = this.mixer.context.currentTime;
    if (this.hasSought(hearing, time)) this.silence();
    const cues = this.stretch?.cues ?? new Cues(tick);
    this.stretch = { cues, tick, time, speed };
    this.pool.play(cues.at(hearing), earsOf(hearing), time);
  }

  silence(): void {
    this.pool.silence(this.mixer.context.currentTime);
    this.stretch = null;
  }

  /** A live clock may stand still, so only a jump back or beyond its speed counts. */
  private hasSought({ tick, speed }: Hearing, time: number): boolean {
    const { stretch } = this;
    if (!stretch) return false;
    const mostSeconds = (time - stretch.time + SEEK_SECONDS) * Math.max(1, speed, stretch.speed);
    const seconds = (tick - stretch.tick) / TICKS_PER_SECOND;
    return seconds < -SEEK_SECONDS / 3 || seconds > mostSeconds;
  }
}
