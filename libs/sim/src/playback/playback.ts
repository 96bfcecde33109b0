// A world fed from a spool. It reads the referee's rulings, and never runs the rules.
import { formatClock, InputError, itemAt, type LogFrame, type Spool } from '@podbay/formats';
import { loadMission, type Mission } from '../mission/mission';
import { toSeconds, toTicks } from '../time';
import { makesSense } from '../world/sense';
import { World } from '../world/world';

/**
 * A snapshot knows nothing of the corrections that mechs are easing out of, or the gaits that they are
 * leaving. So a seek starts at least this far back, by when the last trace of that has faded.
 */
const SETTLING_TICKS = toTicks(3);
/** A longer step is a seek, after which the next block may never be wanted. */
const MAX_PLAYED_TICKS = toTicks(0.25);
/** The next block is decoded while this one plays, with a little time to spare. */
const FRAMES_AHEAD_PER_TICK = 1.1;

export class Playback {
  readonly world: World;
  /** Where the picture stops: the mission's end, or the cut. */
  readonly endTick: number;
  /** The tick of the last packet. In a complete spool that is `final`, just after the end. */
  readonly lastTick: number;
  readonly complete: boolean;
  /** Whether it gets as far as `final`. */
  readonly hasResult: boolean;
  /** By block. */
  private readonly isChecked: boolean[] = [];
  /** It starts out past everything, so that the first seek takes a snapshot. */
  private cursor = { block: 0, frames: [] as LogFrame[], next: 0, tick: Infinity };

  /**
   * Loading its mission is most of the cost, so a second playback of a spool is best given the first's.
   * @throws InputError
   */
  constructor(
    readonly spool: Spool,
    readonly mission: Mission = loadMission(spool.files, `${spool.file}: egg`),
  ) {
    this.world = new World(this.mission);
    this.lastTick = this.read(spool.blocks.length - 1).at(-1)?.tick ?? 0;
    this.seek(this.lastTick);
    this.endTick = this.world.movingTick(this.lastTick);
    this.hasResult = this.world.latest('final') !== undefined;
    this.complete = !spool.flaw && this.hasResult;
    this.seek(0);
  }

  /** What a reader should be told of a spool that is not complete, as an `InputError` would put it. */
  get shortfall(): string | null {
    if (this.complete) return null;
    const isDamaged = this.spool.flaw === 'damage';
    const [state, place] = isDamaged ? ['damaged', 'damage'] : ['incomplete', 'cut'];
    return this.hasResult
      ? `this spool is ${state}: the ${place} comes after the result, so the whole mission plays`
      : `this spool is ${state}: it plays up to the ${place}, at ${formatClock(toSeconds(this.endTick))}`;
  }

  /** Brings the world to a tick, as playing to it would: by reading on, or else from a snapshot. */
  seek(tick: number): void {
    const { blocks } = this.spool;
    const playedTicks = tick - this.cursor.tick;
    const start = Math.max(
      0,
      blocks.findLastIndex(({ startTick }) => startTick <= tick - SETTLING_TICKS),
    );
    if (tick < this.cursor.tick || start > this.cursor.block + 1) this.open(start, 0);
    this.readOn(tick);
    while ((blocks[this.cursor.block + 1]?.startTick ?? Infinity) <= tick) {
      // Its snapshot holds nothing new, and taking it would jolt the easing.
      this.open(this.cursor.block + 1, 1);
      this.readOn(tick);
    }
    if (playedTicks > 0 && playedTicks <= MAX_PLAYED_TICKS) {
      blocks[this.cursor.block + 1]?.readAhead?.(playedTicks * FRAMES_AHEAD_PER_TICK);
    }
  }

  /** The room's log from start to end, without the snapshots that repeat it. @throws InputError */
  *batches(): Generator<LogFrame> {
    for (const block of this.spool.blocks.keys()) {
      yield* this.read(block).filter(({ kind }) => kind === 'batch');
    }
  }

  /** One block's frames. @throws InputError */
  read(block: number): LogFrame[] {
    const { blocks, file } = this.spool;
    const frames = itemAt(blocks, block).read();
    const isSound = ({ packets }: LogFrame): boolean =>
      packets.every((packet) => makesSense(packet, this.mission));
    if ((this.isChecked[block] ||= frames.every(isSound))) return frames;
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
    cursor.tick = Math.max(0, tick);
    for (; (cursor.frames[cursor.next]?.tick ?? Infinity) <= cursor.tick; cursor.next++) {
      this.world.receive(itemAt(cursor.frames, cursor.next));
    }
  }
}
