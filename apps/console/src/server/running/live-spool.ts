// Packs a mission's spool as it is flown, so that its end does not hold the console up.
import { BlockPacker, type Block, type LogFrame, type PackedBlock } from '@podbay/formats';
import { setImmediate as nextTurn } from 'node:timers/promises';

export class LiveSpool {
  private readonly packer = new BlockPacker();
  private readonly caughtUp: Promise<void>;
  /** What is recorded while it catches up. */
  private backlog: LogFrame[] | null = [];

  /** `flown` is what the journal held at a restart. */
  constructor(flown: readonly Block[]) {
    this.caughtUp = this.catchUp(flown);
    // A failure is for whoever asks for the blocks, and must not end the process before then.
    this.caughtUp.catch(() => undefined);
  }

  add(frame: LogFrame): void {
    if (this.backlog) this.backlog.push(frame);
    else this.packer.add(frame);
  }

  async blocks(): Promise<PackedBlock[]> {
    await this.caughtUp;
    return this.packer.blocks();
  }

  private async catchUp(flown: readonly Block[]): Promise<void> {
    for (const block of flown) {
      await nextTurn();
      this.packer.addBlock(block);
    }
    for (const frame of this.backlog ?? []) this.packer.add(frame);
    this.backlog = null;
  }
}
