// Keeps a tally of a loaded mission by listening in its room, as a live cam would, so that next to
// nothing is left to work out at its end.
import { HostFrameCodec, RoomFrameCodec, type Block } from '@podbay/formats';
import { Tally, type Room } from '@podbay/sim';
import { setImmediate as nextTurn } from 'node:timers/promises';

export class LiveTally {
  /** Resolves once it has read what was flown before it joined, as after a restart. */
  readonly caughtUp: Promise<Tally>;
  private readonly tally = new Tally();
  private readonly codec = new RoomFrameCodec();
  /** What it hears while it catches up. */
  private backlog: Uint8Array[] | null = [];

  constructor(
    readonly room: Room,
    readJournal: () => readonly Block[],
  ) {
    room.flush();
    const flown = room.phase === 'waiting' ? [] : readJournal();
    const link = room.connect({
      seats: [],
      send: (frame) => this.hear(frame),
      drop: () => undefined,
    });
    link.receive(new HostFrameCodec().write({ kind: 'join' }));
    this.caughtUp = this.catchUp(flown);
    // A failure is for whoever asks for the sheets, and must not end the process before then.
    this.caughtUp.catch(() => undefined);
  }

  private async catchUp(flown: readonly Block[]): Promise<Tally> {
    for (const { frames } of flown) {
      await nextTurn();
      this.read(frames, new RoomFrameCodec());
    }
    for (const frame of this.backlog ?? []) this.read(frame, this.codec);
    this.backlog = null;
    return this.tally;
  }

  private hear(frame: Uint8Array): void {
    if (this.backlog) this.backlog.push(frame);
    else this.read(frame, this.codec);
  }

  private read(bytes: Uint8Array, codec: RoomFrameCodec): void {
    for (const frame of codec.read(bytes)) if (frame.kind !== 'pong') this.tally.take(frame);
  }
}
