// The last minute of what has been on air, kept so that some of it can be played again.
import type { LogFrame, Snapshot } from '@podbay/formats';
import { toTicks } from '../time';
import type { World } from '../world/world';

const BLOCK_TICKS = toTicks(5);
/** A kill that is older than this is no longer news. */
const KEPT_TICKS = toTicks(60);

export class Tape {
  private blocks: { opening: Snapshot; frames: LogFrame[] }[] = [];

  /** The world must already have taken the frame in. */
  record(frame: LogFrame, world: World): void {
    const { tick } = frame;
    const block = this.blocks.at(-1);
    block?.frames.push(frame);
    if (block && tick < block.opening.tick + BLOCK_TICKS) return;

    const packets = world.snapshot(tick);
    this.blocks = this.blocks.filter(({ opening }) => opening.tick >= tick - KEPT_TICKS);
    this.blocks.push({
      opening: { kind: 'snapshot', tick, roomTick: 0, epoch: 0, packets },
      frames: [],
    });
  }

  /** The frames that bring a new world to a tick, and on. Null if it does not go back so far. */
  from(tick: number): LogFrame[] | null {
    const first = this.blocks.findLast(({ opening }) => opening.tick <= tick);
    if (!first) return null;
    const blocks = this.blocks.slice(this.blocks.indexOf(first));
    return [first.opening, ...blocks.flatMap(({ frames }) => frames)];
  }
}
