// A world fed from a spool. It reads the referee's rulings, and never runs the rules.
import { InputError, itemAt, type LogFrame, type Spool } from '@podbay/formats';
import { loadMission, type Mission } from '../mission/mission';
import { makesSense } from '../world/sense';
import { World } from '../world/world';

export class Playback {
  readonly mission: Mission;
  readonly world: World;
  /** Where the picture stops: the mission's end, or the cut. */
  readonly endTick: number;
  /** The tick of the last packet. In a complete spool that is `final`, just after the end. */
  readonly lastTick: number;
  readonly complete: boolean;
  private cursor: { block: number; frames: LogFrame[]; next: number; tick: number } | null = null;

  /** @throws InputError */
  constructor(readonly spool: Spool) {
    this.mission = loadMission(spool.files, `${spool.file}: egg`);
    this.world = new World(this.mission);
    this.lastTick = this.read(spool.blocks.length - 1).at(-1)?.tick ?? 0;
    this.seek(this.lastTick);
    this.endTick = this.world.movingTick(this.lastTick);
    this.complete = spool.whole && this.world.latest('final') !== undefined;
    this.seek(0);
  }

  /** Brings the world to a tick: by reading on when it is just ahead, or else from a snapshot. */
  seek(tick: number): void {
    const { blocks } = this.spool;
    const wanted = Math.max(
      0,
      blocks.findLastIndex(({ startTick }) => startTick <= tick),
    );
    const { cursor } = this;
    if (cursor && tick >= cursor.tick && wanted <= cursor.block + 1) {
      this.readOn(tick);
      // The next block's snapshot holds nothing new, and taking it would jolt the easing.
      if (wanted > cursor.block) this.open(wanted, 1);
    } else {
      this.open(wanted, 0);
    }
    this.readOn(Math.max(0, tick));
  }

  /** One block's frames. @throws InputError */
  read(block: number): LogFrame[] {
    const { blocks, file } = this.spool;
    const frames = itemAt(blocks, block).read();
    if (frames.every(({ packets }) => packets.every((packet) => makesSense(packet, this.mission))))
      return frames;
    throw new InputError('this spool is damaged: a packet names what is not in its mission', {
      file,
    });
  }

  private open(block: number, firstFrame: number): void {
    const frames = this.read(block);
    this.cursor = { block, frames, next: firstFrame, tick: 0 };
  }

  private readOn(tick: number): void {
    const { cursor } = this;
    if (!cursor) return;
    cursor.tick = tick;
    for (; (cursor.frames[cursor.next]?.tick ?? Infinity) <= tick; cursor.next++) {
      this.world.receive(itemAt(cursor.frames, cursor.next));
    }
  }
}
