// A live mission as a page sees it: a world fed by the Worker, and the time to draw it at.
import type { LogFrame, MissionClock } from '@podbay/formats';
import {
  clockAt,
  MILLISECONDS_PER_TICK,
  missionTickAt,
  phaseAt,
  World,
  type Mission,
  type Phase,
} from '@podbay/sim';
import { Listeners } from './listeners';
import type { Instruments, ToPage } from './messages';

export interface LiveTime {
  /** On the mission clock, with its fraction. */
  tick: number;
  phase: Phase;
  /** Null before the launch. */
  clock: MissionClock | null;
}

/** When the Worker stops telling the time, as it does with no console, the picture holds. */
const MAX_COAST_TICKS = 15;

export class LiveFeed {
  readonly world: World;
  /** Null unless this station masters a mech that is alive. */
  instruments: Instruments | null = null;
  private lastHeard = { roomTick: 0, at: 0 };
  /**
   * How far this page's clock is ahead of its Worker's, as the quickest message shows. Their time
   * origins cannot tell: each is read from the wall clock, which may have been set in between.
   */
  private aheadMs = Infinity;
  private roomTick = 0;
  private hasJoined = false;
  protected readonly listeners = new Listeners<LogFrame>();

  constructor(
    readonly missionId: number,
    readonly mission: Mission,
    /** The seat that this station flies, if it flies one. */
    readonly seat: number | null,
  ) {
    this.world = new World(mission, seat);
  }

  /** The room's count, with its fraction. */
  roomTickNow(): number {
    const coasted = (performance.now() - this.lastHeard.at) / MILLISECONDS_PER_TICK;
    const estimate = this.lastHeard.roomTick + Math.min(coasted, MAX_COAST_TICKS);
    return (this.roomTick = Math.max(this.roomTick, estimate));
  }

  now(): LiveTime {
    const roomTick = this.roomTickNow();
    const { schedule } = this.world;
    return {
      tick: missionTickAt(schedule, roomTick),
      phase: phaseAt(schedule, roomTick),
      clock: schedule ? clockAt(schedule, roomTick) : null,
    };
  }

  /** The listener first hears a snapshot of all that came before. Returns what stops it. */
  onFrame(listener: (frame: LogFrame) => void): () => void {
    if (this.hasJoined) {
      const roomTick = this.roomTickNow();
      const tick = Math.floor(missionTickAt(this.world.schedule, roomTick));
      listener({ kind: 'snapshot', tick, roomTick, epoch: 0, packets: this.world.snapshot(tick) });
    }
    return this.listeners.add(listener);
  }

  receive(frame: LogFrame): void {
    if (frame.kind === 'snapshot') {
      this.hasJoined = true;
      this.roomTick = frame.roomTick;
      this.lastHeard = { roomTick: frame.roomTick, at: performance.now() };
    }
    // A correction eases from the last moment drawn, so that it never shows as a jump.
    const drawnTick = missionTickAt(this.world.schedule, this.roomTick);
    this.world.receive(frame, Math.max(frame.tick, drawnTick));
    this.listeners.call(frame);
  }

  tick({ roomTick, at, instruments }: ToPage & { type: 'tick' }): void {
    this.aheadMs = Math.min(this.aheadMs, performance.now() - at);
    this.lastHeard = { roomTick, at: at + this.aheadMs };
    // The Worker sends only the attributes that have changed.
    this.instruments = instruments && {
      contacts: instruments.contacts,
      attributes: Object.assign(this.instruments?.attributes ?? {}, instruments.attributes),
    };
  }
}
