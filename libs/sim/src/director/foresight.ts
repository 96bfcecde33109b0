// The foresight director: it reads ahead of the picture, and is on each victim before the kill.
// What it does at a tick depends only on what had arrived by then, however and whenever it is asked.
import { itemAt, type LogFrame } from '@podbay/formats';
import { centreOf } from '../mech/sight';
import type { Mission } from '../mission/mission';
import { toTicks } from '../time';
import { canUse } from '../trackside';
import type { World } from '../world/world';
import { castOf } from './casting';
import type { Director, ForesightShot, Kill, Replay } from './director';
import { BEAT_TICKS, Logbook, mechAt, type Forecast } from './forecast';
import { SHOWN_TICKS } from './measure';
import { foeOf, perilOf } from './peril';
import { chooseShot, type Assignment } from './rehearsal';
import { REPLAY_TICKS, ReplayDesk } from './replays';

export const USUAL_SHOT_TICKS = toTicks(5);
const SHOT_TICKS = { least: toTicks(3), usual: USUAL_SHOT_TICKS, most: toTicks(14) };
/** How long it is on a victim before the kill, and on the explosion after it. */
const LEAD_TICKS = { least: toTicks(2), usual: toTicks(3) };
const HOLD_TICKS = { least: toTicks(1.5), usual: toTicks(2.5) };
/** With less delay than this, a kill can come too soon after it has begun another shot. */
const SURE_DELAY_TICKS = SHOT_TICKS.least + LEAD_TICKS.least;
/** A mech in this much peril is worth cutting to, or staying on. */
const GRAVE_PERIL = 0.45;

export class ForesightDirector implements Director {
  private readonly logbook: Logbook;
  private readonly desk = new ReplayDesk();
  private readonly shots: ForesightShot[] = [];
  private airtime: number[];
  private readonly isGuessing: boolean;
  private nextTick = 0;
  /** When the latest shot has had its time. */
  private dueTick = 0;

  /** With a delay of `Infinity`, it must hear the whole mission before it is asked anything. */
  constructor(
    mission: Mission,
    private readonly delayTicks: number,
  ) {
    this.logbook = new Logbook(mission);
    this.airtime = mission.seats.map(() => 0);
    this.isGuessing = delayTicks < SURE_DELAY_TICKS;
  }

  get replays(): readonly Replay[] {
    return this.desk.offered;
  }

  hear(frame: LogFrame): void {
    this.logbook.hear(frame);
  }

  hearTime(tick: number): void {
    this.logbook.hearTime(tick);
  }

  hearEnd(tick: number): void {
    this.logbook.hearEnd(tick);
  }

  seatLatecomers(mission: Mission): void {
    this.logbook.seatLatecomers(mission);
    this.airtime = mission.seats.map(({ index }) => this.airtime[index] ?? 0);
  }

  shotAt(world: World, tick: number): ForesightShot | null {
    if (!world.schedule) return null;
    for (; this.nextTick <= tick; this.nextTick += BEAT_TICKS) {
      this.direct(this.logbook.forecast(this.nextTick + this.delayTicks), this.nextTick);
      const subject = this.shots.at(-1)?.subject;
      if (subject !== undefined) this.airtime[subject] = itemAt(this.airtime, subject) + BEAT_TICKS;
    }
    return this.shots.findLast(({ fromTick }) => fromTick <= tick) ?? null;
  }

  private direct(forecast: Forecast, tick: number): void {
    const shot = this.shots.at(-1);
    const death =
      shot &&
      forecast.kills.find(({ victim, life }) => victim === shot.subject && life === shot.life);
    const isDying = death !== undefined && death.tick < tick + LEAD_TICKS.least;
    const lastCutTick = forecast.endTick - SHOT_TICKS.least;
    if (shot && (tick < shot.fromTick + SHOT_TICKS.least || tick > lastCutTick)) return;
    if (isDying && tick < death.tick + HOLD_TICKS.least) return;

    const isSpent = isDying ? tick >= death.tick + HOLD_TICKS.usual : this.isSpent(forecast, tick);
    const kill = nextKill(forecast, tick);
    const slackTicks = kill ? Math.min(kill.tick - LEAD_TICKS.least, lastCutTick) - tick : Infinity;
    if (kill && slackTicks < SHOT_TICKS.least) {
      const isTime = !isDying && kill.tick - tick <= LEAD_TICKS.usual;
      const isOnIt = kill === death && this.dueTick > kill.tick;
      if (!isOnIt && (isSpent || isTime || slackTicks < BEAT_TICKS))
        this.cutToKill(forecast, tick, kill);
    } else if (isSpent || (!isDying && this.isMissingPeril(forecast, tick))) {
      this.cutAway(forecast, tick, isSpent);
    }
  }

  private isSpent(forecast: Forecast, tick: number): boolean {
    const shot = this.shots.at(-1);
    const mech = shot && mechAt(forecast, shot.subject, tick + BEAT_TICKS);
    if (!shot || mech?.life !== shot.life) return true;
    if (shot.kind === 'trackside' && !canUse(shot.camera, forecast.mission.ground, centreOf(mech)))
      return true;
    const isGripping = this.isInPeril(forecast, shot.subject);
    return tick >= (isGripping ? shot.fromTick + SHOT_TICKS.most : this.dueTick);
  }

  private isInPeril(forecast: Forecast, seat: number): boolean {
    return this.isGuessing && perilOf(forecast, seat) >= GRAVE_PERIL;
  }

  private isMissingPeril(forecast: Forecast, tick: number): boolean {
    const imperilled = forecast
      .mechsAt(tick)
      .filter(({ seat }) => this.isInPeril(forecast, seat.index));
    return (
      imperilled.length > 0 &&
      imperilled.every(({ seat }) => seat.index !== this.shots.at(-1)?.subject)
    );
  }

  private cutToKill(forecast: Forecast, fromTick: number, kill: Kill): void {
    const mech = mechAt(forecast, kill.victim, fromTick);
    if (mech?.life !== kill.life) return;
    const untilTick = kill.tick + HOLD_TICKS.usual;
    this.cut(forecast, { mech, foe: kill.killer, fromTick, untilTick, kill });
  }

  /** A shot that is not yet spent gives way only to a mech in peril. */
  private cutAway(forecast: Forecast, tick: number, isSpent: boolean): void {
    const { airtime, isGuessing } = this;
    const mechs = forecast.mechsAt(tick);
    const lasting = mechs.filter(({ seat }) =>
      mechAt(forecast, seat.index, tick + LEAD_TICKS.least),
    );
    const onCamera = this.shots.at(-1)?.subject;
    const mech = castOf(forecast, tick, lasting, { airtime, onCamera, isGuessing });
    if (!mech || !(isSpent || this.isInPeril(forecast, mech.seat.index))) return;

    const foe = foeOf(forecast.mission, mech, mechs);
    this.cut(forecast, {
      mech,
      foe,
      fromTick: tick,
      untilTick: tick + SHOT_TICKS.usual,
      kill: null,
    });
    if (this.isLull(forecast, tick)) this.desk.offer(forecast, this.shots, tick);
  }

  /** Whether a replay could run from now and leave time to be on the next kill. */
  private isLull(forecast: Forecast, tick: number): boolean {
    const busyTick = tick + REPLAY_TICKS + LEAD_TICKS.least;
    return (
      tick + REPLAY_TICKS <= forecast.endTick &&
      !forecast.kills.some((kill) => kill.tick >= tick && kill.tick < busyTick) &&
      !forecast.mechsAt(tick).some(({ seat }) => this.isInPeril(forecast, seat.index))
    );
  }

  private cut(forecast: Forecast, assignment: Assignment): void {
    // A shot that would leave too little for another runs on to the end.
    const isLast = assignment.untilTick > forecast.endTick - SHOT_TICKS.least;
    const untilTick = isLast ? forecast.endTick : assignment.untilTick;
    this.shots.push(chooseShot(forecast, { ...assignment, untilTick }, this.shots));
    this.dueTick = untilTick;
  }
}

/** The first that it can be on in good time, or a sooner one that would not be in the way of that. */
function nextKill({ kills }: Forecast, tick: number): Kill | undefined {
  const timely = kills.find((kill) => kill.tick - tick >= LEAD_TICKS.least);
  const hurried = kills.find((kill) => kill.tick - tick >= SHOWN_TICKS);
  const freeTick = tick + LEAD_TICKS.least + HOLD_TICKS.least + BEAT_TICKS;
  return timely && timely.tick - LEAD_TICKS.least < freeTick ? timely : hurried;
}
