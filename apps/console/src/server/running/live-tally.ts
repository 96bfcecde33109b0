// Keeps a tally of a loaded mission by tapping its room, so that next to
// nothing is left to work out at its end.
import { RoomFrameCodec, type Batch, type Block } from '@podbay/formats';
import { Tally, type Room } from '@podbay/sim';
import { setImmediate as nextTurn } from 'node:timers/promises';

export class LiveTally {
  /** Resolves once it has read what was flown before it joined, as after a restart. */
  readonly caughtUp: Promise<Tally>;
  private readonly tally = new Tally();
  /** What it hears while it catches up. */
  private backlog: Batch[] | null = [];

  constructor(
    readonly room: Room,
    readJournal: () => readonly Block[],
  ) {
    room.flush();
    const flown = room.phase === 'waiting' ? [] : readJournal();
    room.tap((batch) => this.hear(batch));
    this.caughtUp = this.catchUp(flown);
    // A failure is for whoever asks for the sheets, and must not end the process before then.
    this.caughtUp.catch(() => undefined);
  }

  private async catchUp(flown: readonly Block[]): Promise<Tally> {
    for (const { frames } of flown) {
      await nextTurn();
      for (const frame of new RoomFrameCodec().read(frames)) {
        if (frame.kind === 'batch') this.tally.take(frame);
      }
    }
    for (const batch of this.backlog ?? []) this.tally.take(batch);
    this.backlog = null;
    return this.tally;
  }

  private hear(batch: Batch): void {
    if (this.backlog) this.backlog.push(batch);
    else this.tally.take(batch);
  }
}
