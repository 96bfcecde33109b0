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
import { sharedNow, type Instruments, type ToPage } from './messages';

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
  private roomTick = 0;

  constructor(
    readonly missionId: number,
    readonly mission: Mission,
    /** The seat that this station flies, if it flies one. */
    readonly seat: number | null,
  ) {
    this.world = new World(mission, seat);
  }

  now(): LiveTime {
    const coasted = (sharedNow() - this.lastHeard.at) / MILLISECONDS_PER_TICK;
    const estimate = this.lastHeard.roomTick + Math.min(coasted, MAX_COAST_TICKS);
    const roomTick = (this.roomTick = Math.max(this.roomTick, estimate));
    const { schedule } = this.world;
    return {
      tick: missionTickAt(schedule, roomTick),
      phase: phaseAt(schedule, roomTick),
      clock: schedule ? clockAt(schedule, roomTick) : null,
    };
  }

  receive(frame: LogFrame): void {
    if (frame.kind === 'snapshot') {
      this.roomTick = frame.roomTick;
      this.lastHeard = { roomTick: frame.roomTick, at: sharedNow() };
    }
    // A correction eases from the last moment drawn, so that it never shows as a jump.
    const drawnTick = missionTickAt(this.world.schedule, this.roomTick);
    this.world.receive(frame, Math.max(frame.tick, drawnTick));
  }

  tick({ roomTick, at, instruments }: ToPage & { type: 'tick' }): void {
    this.lastHeard = { roomTick, at };
    // The Worker sends only the attributes that have changed.
    this.instruments = instruments && {
      contacts: instruments.contacts,
      attributes: Object.assign(this.instruments?.attributes ?? {}, instruments.attributes),
    };
  }
}
