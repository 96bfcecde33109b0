// Keeps the kills that went unseen, and offers each as an instant replay when there is a lull.
import { toTicks } from '../time';
import type { ForesightShot, Kill, Replay } from './director';
import { BEAT_TICKS, mechAt, type Forecast } from './forecast';
import { chooseShot, didShow } from './rehearsal';

export const REPLAY_TICKS = toTicks(4);
const RUN_UP_TICKS = toTicks(2.5);

export class ReplayDesk {
  readonly offered: Replay[] = [];
  private readonly missed: Kill[] = [];
  private reviewed = 0;

  /** Offers the oldest missed kill, if all of its replay has happened and no other is on. */
  offer(forecast: Forecast, shots: readonly ForesightShot[], tick: number): void {
    this.review(forecast, shots, tick);
    const [kill] = this.missed;
    if (!kill || tick < (this.offered.at(-1)?.untilTick ?? 0)) return;
    let fromTick = Math.floor((kill.tick - RUN_UP_TICKS) / BEAT_TICKS) * BEAT_TICKS;
    const isThere = (): boolean => mechAt(forecast, kill.victim, fromTick)?.life === kill.life;
    while (fromTick < kill.tick && !isThere()) fromTick += BEAT_TICKS;
    const untilTick = fromTick + REPLAY_TICKS;
    if (untilTick > tick) return;

    this.missed.shift();
    const mech = mechAt(forecast, kill.victim, fromTick);
    if (mech?.life !== kill.life) return;
    const assignment = { mech, foe: kill.killer, fromTick, untilTick, kill };
    const shot = chooseShot(
      forecast,
      assignment,
      this.offered.map((replay) => replay.shot),
    );
    this.offered.push({ kill, shot, fromTick: tick, untilTick: tick + REPLAY_TICKS });
  }

  private review(forecast: Forecast, shots: readonly ForesightShot[], tick: number): void {
    for (const kill of forecast.kills.slice(this.reviewed).filter((each) => each.tick < tick)) {
      const shot = shots.findLast(({ fromTick }) => fromTick <= kill.tick);
      if (!shot || !didShow(forecast, shot, kill)) this.missed.push(kill);
      this.reviewed++;
    }
  }
}
