// The moments that a timeline marks, and how to get from one moment to the next.
import { itemAt } from '@podbay/formats';
import { killsIn, toTicks, type LeadChange, type Playback } from '@podbay/sim';
import type { Cue, Way } from '../playback-clock';

/** When something happened, and whose doing it was. */
export interface Moment {
  tick: number;
  seat: number;
  words: string;
}

export interface Mark extends Moment {
  kind: 'kill' | 'lead';
  color: string;
}

/** A moment is shown from this long before it. */
const RUN_UP_TICKS = toTicks(3);
/** While it plays, a run-up that began less than this ago is passed over, or Back would be stuck on it. */
const JUST_BEGUN_TICKS = toTicks(1);

/** In order of time. */
export function marksOf(playback: Playback, leadChanges: readonly LeadChange[]): Mark[] {
  const { mission, endTick } = playback;
  const kills = [...playback.batches()]
    .flatMap((batch) => killsIn(batch, endTick))
    .map(({ tick, killer, victim }): Mark => {
      const { index: seat, callsign, color } = itemAt(mission.seats, killer ?? victim);
      const deed =
        killer === null ? 'is lost' : `destroys ${itemAt(mission.seats, victim).callsign}`;
      return { kind: 'kill', tick, seat, color, words: `${callsign} ${deed}` };
    });
  const leads = leadChanges.map(({ tick, seat, runner: { name, color } }): Mark => {
    return { kind: 'lead', tick, seat, color, words: `${name} takes the lead` };
  });
  return [...kills, ...leads].sort((a, b) => a.tick - b.tick);
}

export function runUpOf({ tick }: Moment): number {
  return Math.max(0, tick - RUN_UP_TICKS);
}

/** Of `moments`, which are in order of time, the nearest whose run-up starts that way from the cue. */
export function neighbourOf<T extends Moment>(
  moments: readonly T[],
  { tick, speed, paused }: Cue,
  way: Way,
): T | undefined {
  if (way > 0) return moments.find((moment) => runUpOf(moment) > tick);
  const beforeTick = tick - (paused ? 0 : JUST_BEGUN_TICKS * speed);
  return moments.findLast((moment) => runUpOf(moment) < beforeTick);
}
