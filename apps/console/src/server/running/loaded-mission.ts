// What a mission has while it is loaded: a room on the real clock, a journal, a tally, and its bots.
import { itemAt, type ContentFiles, type Journal } from '@podbay/formats';
import {
  awakeClock,
  BATCH_PHASE_TICKS,
  loadMission,
  MILLISECONDS_PER_TICK,
  rankingOf,
  scoresOf,
  Room,
  toSeconds,
  type Mission,
  type RoomOptions,
} from '@podbay/sim';
import type { Alarms } from '../core/alarms';
import type { Changes } from '../core/changes';
import type { ConsoleOptions } from '../core/options';
import { combatOf } from '../spools/combat';
import type { Results } from '../spools/spools.service';
import { BotHost } from './bot-host';
import { JournalFile } from './journal-file';
import { JournalWriter } from './journal-writer';
import { LiveSpool } from './live-spool';
import { LiveTally } from './live-tally';
import { Revisions } from './revisions';

/**
 * A longer stall of the console is left out of the mission. A master may have been quiet for a second
 * already, so with much more the referee would take the console's silence for the pods'.
 */
const STALL_MS = 1250;
/** A room that has failed this often will not recover. */
const MAX_FAILED_TICKS = 60;

/** The part of a mission's row that changes in flight. */
export type Standing = Partial<{
  state: 'running' | 'paused';
  heldByOperator: boolean;
  launchedAt: Date;
  egg: string;
}>;

export class LoadedMission {
  readonly id: number;
  readonly bayId: number | null;
  readonly room: Room;
  readonly bots: BotHost | undefined;
  readonly revisions: Revisions;
  readonly tally: LiveTally;
  /** It was restored from a journal that had lost something. */
  readonly wasDamaged: boolean;
  /** It was launched by an earlier run of the console, which may have been another build. */
  readonly isRecovered: boolean;
  /** When it last began to wait for its pods, by `performance.now()`. */
  openedAtMs = performance.now();
  /** When it last became ready, by `performance.now()`. */
  readyAtMs = 0;
  /** When it was last given more time, by `performance.now()`. */
  extendedAtMs = -Infinity;
  /** What the database has refused so far. Until it takes it, this counts in place of the row. */
  unstored: Standing | undefined;
  /** It has ended, and the database has refused its results so far. */
  areResultsWaiting = false;
  private failedTicks = 0;
  private readonly journal: JournalWriter;
  private readonly spool: LiveSpool;
  private readonly doubtedSeats = new Set<number>();
  private timer: NodeJS.Timeout;

  /** From a mission it starts afresh. From its journal it comes back paused. @throws InputError */
  constructor(
    { id, bayId }: { id: number; bayId: number | null },
    source: Mission | Journal,
    private readonly options: ConsoleOptions,
    changes: Changes,
    private readonly alarms: Alarms,
  ) {
    this.id = id;
    this.bayId = bayId;
    this.revisions = new Revisions(() => changes.state.next());
    const isRestored = 'tail' in source;
    this.isRecovered = isRestored;
    this.wasDamaged = isRestored && source.isDamaged;
    const file = new JournalFile(id, options);
    this.journal = new JournalWriter(file, alarms, isRestored ? source.soundLength : 0);
    this.spool = new LiveSpool(isRestored ? source.blocks : []);
    const roomOptions: RoomOptions = {
      now: awakeClock(() => performance.now(), STALL_MS),
      journal: (bytes) => this.journal.append(bytes),
      onRecorded: (frame) => this.spool.add(frame),
      onImpossible: (seat, deed) => this.warnOf(seat, deed),
    };
    this.room = isRestored ? Room.recover(source, roomOptions) : new Room(source, roomOptions);
    this.tally = new LiveTally(this.room, () => this.journal.read(this.mission.files).blocks);

    const botSeats = this.mission.seats.filter(({ bot }) => bot).map(({ index }) => index);
    this.bots = botSeats.length > 0 ? new BotHost(id, botSeats, options, changes) : undefined;
    this.timer = this.awaitNextTick();
  }

  get mission(): Mission {
    return this.room.world.mission;
  }

  /** Its egg's, with any time that was added. */
  get lengthSeconds(): number {
    const { schedule } = this.room.world;
    return schedule ? toSeconds(schedule.endTick) : this.mission.egg.length;
  }

  /** Its results are as they will be: it has ended, or its room cannot go on. */
  get isOver(): boolean {
    return this.room.phase === 'finished' || this.failedTicks >= MAX_FAILED_TICKS;
  }

  isRemoved(seat: number): boolean {
    return this.room.world.latest('removal', seat) !== undefined;
  }

  /** Before the launch its world is empty, so the room and the bot host can stay. */
  takeChoice(seat: number, mission: Mission): void {
    this.revisions.add(seat, this.mission.files);
    this.room.world.mission = mission;
  }

  /** Content that it is flying with stays as it is, and its edition adds what is missing. */
  seatLatecomers(egg: string, edition: ContentFiles): void {
    const content = { ...edition, ...this.mission.files.content };
    this.room.seatLatecomers(loadMission({ egg, content }, `mission-${this.id}.egg`));
  }

  results(): Results {
    const seats = rankingOf(this.room.world).map(({ seat }) => seat);
    return {
      mission: this.mission,
      blocks: this.spool.blocks(),
      scores: scoresOf(this.room.world),
      // The scores matter more, and are stored even if the tally has failed.
      combat: this.tally.caughtUp.then(
        (tally) => combatOf(tally, seats),
        () => [],
      ),
      durationSeconds: this.room.clock()?.elapsedSeconds ?? 0,
    };
  }

  close(): void {
    clearTimeout(this.timer);
    this.bots?.close();
    this.room.flush();
    this.journal.close();
  }

  private awaitNextTick(): NodeJS.Timeout {
    const ticks = 1 - (this.room.exactRoomTick() % 1) + BATCH_PHASE_TICKS;
    return setTimeout(() => this.advance(), Math.ceil(ticks * MILLISECONDS_PER_TICK));
  }

  /** A bug that one mission meets must not end the process, which would meet it again on resuming. */
  private advance(): void {
    this.timer = this.awaitNextTick();
    try {
      this.room.advance();
    } catch (err) {
      const missionId = this.id;
      if (this.failedTicks++ === 0) this.options.log.error({ err, missionId }, 'A room failed');
      if (this.failedTicks < MAX_FAILED_TICKS) return;
      clearTimeout(this.timer);
      this.alarms.raise(`room-${missionId}`, {
        level: 'alarm',
        message: `Mission ${missionId} met a fault in Podbay, and was finished with the scores so far. The console's log has the cause.`,
        dismissible: true,
      });
    }
  }

  /** Once for each pilot, since a faulty pod may go on sixty times a second. */
  private warnOf(seat: number, deed: string): void {
    if (this.doubtedSeats.has(seat)) return;
    this.doubtedSeats.add(seat);
    const { address } = itemAt(this.mission.seats, seat);
    const message =
      `In mission ${this.id}, the station at ${address} said that its mech ${deed}. ` +
      'That was ignored. If it happens again, reload that station, or revoke it.';
    const key = `impossible ${this.id} ${seat}`;
    this.alarms.raise(key, { level: 'warning', message, dismissible: true });
  }
}
