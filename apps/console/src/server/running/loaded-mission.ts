// What a mission has while it is loaded: a room on the real clock, a journal, and its bots.
import type { ContentFiles } from '@podbay/formats';
import {
  loadMission,
  scoresOf,
  Room,
  toSeconds,
  type Mission,
  type RoomOptions,
} from '@podbay/sim';
import type { Changes } from '../core/changes';
import type { ConsoleOptions } from '../core/options';
import type { Results } from '../spools/spools.service';
import { BotHost } from './bot-host';
import { JournalFile } from './journal-file';
import { Revisions } from './revisions';

/** Well under a tick, so that a batch leaves soon after it is due. */
const ADVANCE_INTERVAL_MS = 3;

export class LoadedMission {
  readonly id: number;
  readonly bayId: number | null;
  readonly room: Room;
  readonly bots: BotHost | undefined;
  readonly revisions: Revisions;
  /** By `performance.now()`. */
  readonly openedAtMs = performance.now();
  /** When it last became ready, by `performance.now()`. */
  readyAtMs = 0;
  /** When it was last given more time, by `performance.now()`. */
  extendedAtMs = -Infinity;
  private readonly journal: JournalFile;
  private readonly timer: NodeJS.Timeout;

  /** From a mission it starts afresh. From its journal it comes back paused. @throws InputError */
  constructor(
    { id, bayId }: { id: number; bayId: number | null },
    source: Mission | 'journal',
    options: ConsoleOptions,
    changes: Changes,
  ) {
    this.id = id;
    this.bayId = bayId;
    this.revisions = new Revisions(() => changes.state.next());
    this.journal = new JournalFile(id, options);
    const roomOptions: RoomOptions = {
      now: () => performance.now(),
      journal: (bytes) => this.journal.append(bytes),
    };
    this.room =
      source === 'journal'
        ? Room.recover(this.journal.reopen(), roomOptions)
        : new Room(source, roomOptions);

    const botSeats = this.mission.seats.filter(({ bot }) => bot).map(({ index }) => index);
    this.bots = botSeats.length > 0 ? new BotHost(botSeats, options, changes) : undefined;
    this.timer = setInterval(() => this.room.advance(), ADVANCE_INTERVAL_MS);
  }

  get mission(): Mission {
    return this.room.world.mission;
  }

  /** Its egg's, with any time that was added. */
  get lengthSeconds(): number {
    const { schedule } = this.room.world;
    return schedule ? toSeconds(schedule.endTick) : this.mission.egg.length;
  }

  isRemoved(seat: number): boolean {
    return this.room.world.latest('removal', seat) !== undefined;
  }

  /** Before the launch its world is empty, so the room and the bot host can stay. */
  takeChoice(seat: number, mission: Mission): void {
    this.revisions.add(seat, this.mission.files);
    this.room.world.mission = mission;
  }

  /** Content that it is flying with stays as it is, and the library adds what is missing. */
  seatLatecomers(egg: string, library: ContentFiles): void {
    const content = { ...library, ...this.mission.files.content };
    this.room.seatLatecomers(loadMission({ egg, content }, `mission-${this.id}.egg`));
  }

  results(): Results {
    return {
      mission: this.mission,
      recording: this.journal.read(),
      scores: scoresOf(this.room.world),
      durationSeconds: this.room.clock()?.elapsedSeconds ?? 0,
    };
  }

  close(): void {
    clearInterval(this.timer);
    this.bots?.close();
    this.room.flush();
  }
}
