// What the debrief room has on: the mission that it was ordered to show, or one that was picked.
import { InputError } from '@podbay/formats';
import type { Now } from '@podbay/sim';
import { shallowRef } from 'vue';
import type { BookmarkShelf } from './bookmark';
import { DebriefQueue } from './debrief-queue';
import { FROM_THE_START, type Cue } from './playback-clock';
import { Replay } from './replay';
import type { SpoolStore } from './spool-store';

export interface Failure {
  message: string;
  /** Null when trying again could not help. */
  retry: (() => Promise<void>) | null;
}

interface Request {
  name: string;
  /** Null for a local file. */
  missionId: number | null;
  cue: Cue;
  read(): Promise<Uint8Array>;
}

export class Deck {
  /** It stays on until another has opened. */
  readonly playing = shallowRef<{ replay: Replay; missionId: number | null } | null>(null);
  readonly opening = shallowRef<Request | null>(null);
  readonly failure = shallowRef<Failure | null>(null);
  readonly queue: DebriefQueue;
  /** Undefined until the first orders. */
  private debriefMissionId: number | null | undefined;

  constructor(
    private readonly store: Pick<SpoolStore, 'read'>,
    private readonly shelf: BookmarkShelf,
    private readonly now: Now,
  ) {
    this.queue = new DebriefQueue(now);
  }

  /** Whether there is anything on, or waiting, that people would miss. */
  get isDebriefing(): boolean {
    return this.isOccupied() || this.queue.waiting.value.length > 0;
  }

  /** A new debrief waits for the one that is on. Orders that bring none leave the room as it is. */
  async follow(debriefMissionId: number | null): Promise<void> {
    if (debriefMissionId === this.debriefMissionId) return;
    const bookmark = this.debriefMissionId === undefined ? this.shelf.read() : null;
    this.debriefMissionId = debriefMissionId;
    if (bookmark?.debriefMissionId === debriefMissionId) {
      await this.openMission(bookmark.missionId, bookmark.cue);
    } else if (debriefMissionId !== null) {
      this.queue.add(debriefMissionId);
      await this.advance();
    }
  }

  /** Plays whatever is waiting, once the room is free. Call it every second or so. */
  async advance(): Promise<void> {
    const [next] = this.queue.waiting.value;
    if (!this.isOccupied() && next !== undefined) await this.openMission(next);
  }

  openMission(missionId: number, cue = FROM_THE_START): Promise<void> {
    const read = (): Promise<Uint8Array> => this.store.read(missionId);
    return this.open({ name: `Mission ${missionId}`, missionId, cue, read });
  }

  openFile(file: File): Promise<void> {
    const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
    return this.open({ name: file.name, missionId: null, cue: FROM_THE_START, read });
  }

  /** A local file cannot be opened again unaided, and so leaves no bookmark. */
  leaveBookmark(): void {
    // With one waiting, no bookmark matches the orders, and a reload goes on to the latest.
    const debriefMissionId =
      this.queue.waiting.value.length > 0 ? null : (this.debriefMissionId ?? null);
    const { replay, missionId } = this.playing.value ?? {};
    if (!replay || this.opening.value || this.failure.value?.retry) return;
    this.shelf.write(missionId ? { debriefMissionId, missionId, cue: replay.clock.read() } : null);
  }

  private isOccupied(): boolean {
    const clock = this.playing.value?.replay.clock;
    return (clock !== undefined && this.queue.isWatched(clock)) || this.opening.value !== null;
  }

  /** Of several at once, the last one asked for wins. */
  private async open(request: Request): Promise<void> {
    const { name, missionId, cue } = request;
    this.queue.remove(missionId);
    this.opening.value = request;
    this.failure.value = null;
    try {
      const bytes = await request.read();
      if (this.opening.value !== request) return;
      const replay = new Replay(bytes, name, this.now);
      replay.clock.set(cue);
      this.playing.value = { replay, missionId };
    } catch (error) {
      if (this.opening.value !== request) return;
      this.failure.value =
        error instanceof InputError
          ? { message: error.message, retry: null }
          : {
              message: `${name} could not be opened. ${(error as Error).message}`,
              retry: () => this.open(request),
            };
    }
    this.opening.value = null;
  }
}
