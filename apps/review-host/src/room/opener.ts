// Reads the spool of whichever turn is opening, and says why when it cannot.
import { InputError, MAX_SPOOL_BYTES, readPicked, type SpoolId } from '@podbay/formats';
import { debriefReel, type Now, type Reel } from '@podbay/sim';
import { shallowRef } from 'vue';
import { ConsoleUnreachable } from '../console-fetch';
import { PlayerControl } from '../player/player-control';
import { Replay } from '../replay';
import type { SpoolStore } from '../spool-store';
import { isOwed, type Turn } from './turn';

/** A spool that is open: for the player, and cut as a debrief. */
export interface Opened {
  spool: SpoolId | null;
  control: PlayerControl;
  reel: Reel;
  /** The length that the venue asked for. A short mission's debrief is shorter. */
  cutSeconds: number;
}

const RETRY_MS = 2000;
/** A download that has taken this long is begun again. */
const STALL_MS = 30_000;
/** For a console that answers with an error, as one that is starting or busy may. */
const MAX_TRIES = 5;
/** Nobody may be there to dismiss it. */
const FAILURE_SHOWN_MS = 60_000;

export class Opener {
  readonly failure = shallowRef<{ message: string; atMs: number } | null>(null);
  /** What a turn with no spool reads. */
  file: Blob = new Blob();
  /** Stands for the reading that is wanted, so that of several at once the last wins. */
  private attempt: { spool: SpoolId | null; file: Blob; retryAtMs: number; tries: number } | null =
    null;

  constructor(
    private readonly store: Pick<SpoolStore, 'read'>,
    private readonly now: Now,
    /** With null for a spool that will not open. */
    private readonly onDone: (opened: Opened | null) => void,
  ) {}

  /** Call it on every change, and as time passes. */
  follow(turn: Turn | null, cutSeconds: number): void {
    const { attempt, failure, file } = this;
    if (this.now() - (failure.value?.atMs ?? Infinity) > FAILURE_SHOWN_MS) failure.value = null;
    if (!turn) return void (this.attempt = null);
    const isBegun = attempt?.spool === turn.spool && attempt.file === file;
    if (!isBegun || this.now() >= attempt.retryAtMs) void this.open(turn, cutSeconds);
  }

  fail(message: string): void {
    this.failure.value = { message, atMs: this.now() };
  }

  private async open(turn: Turn, cutSeconds: number): Promise<void> {
    const { spool, title } = turn;
    const tries = this.attempt?.spool === spool ? this.attempt.tries + 1 : 1;
    const attempt = { spool, file: this.file, retryAtMs: this.now() + STALL_MS, tries };
    this.attempt = attempt;
    let opened: Opened | null = null;
    try {
      const bytes = await (spool
        ? this.store.read(spool)
        : readPicked(this.file, title, MAX_SPOOL_BYTES));
      if (this.attempt !== attempt) return;
      const replay = new Replay(bytes, title, this.now);
      const reel = debriefReel(replay.playback, { seconds: cutSeconds });
      opened = { spool, control: new PlayerControl(replay), reel, cutSeconds };
      if (tries > 1) this.failure.value = null;
    } catch (error) {
      if (this.attempt !== attempt) return;
      const { message } = error as Error;
      this.fail(error instanceof InputError ? message : `${title} could not be opened. ${message}`);
      // A group's debrief is not lost to a link that drops for a moment.
      const mayPass =
        error instanceof ConsoleUnreachable ||
        (!(error instanceof InputError) && tries < MAX_TRIES);
      if (mayPass && isOwed(turn)) return void (attempt.retryAtMs = this.now() + RETRY_MS);
    }
    this.attempt = null;
    this.onDone(opened);
  }
}
