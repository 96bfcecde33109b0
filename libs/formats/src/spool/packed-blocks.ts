// A spool's blocks. They come in runs, and each is coded against those before it in its run, so that
// what the coder has learnt is kept, and a snapshot need not repeat what has been said.
// A block is its size in numbers, a byte that says whether it starts a run, and its coded frames.
import { InputError } from '../input-error';
import { itemAt } from '../invariant';
import { ByteReader, ByteWriter } from '../wire/bytes';
import { Decoder, Encoder, NUMBER_SLOTS, type Coder } from '../wire/coding/range-coder';
import { RoomFrameCodec, type LogFrame, type Snapshot } from '../wire/frames';
import { PacketCodec } from '../wire/packet-codec';
import { Recap } from './recap';
import type { Block, PackedBlock } from './spool';

/**
 * A run takes no more blocks once it has this many numbers, which is about a minute of eight mechs.
 * Longer runs make a smaller file, and a slower seek for a reader that has not decoded them.
 */
const RUN_SIZE = 250_000;
const QUESTIONS = { isSnapshot: 0, isRecap: 1, count: 2 };

interface Head {
  size: number;
  startsRun: boolean;
  coded: Uint8Array;
}

/** What both ends know within a run. */
class Run {
  readonly packets = new PacketCodec();
  readonly recap = new Recap();
  /** Of the blocks that are done. */
  size = 0;
  private readonly odds = new Int32Array(QUESTIONS.count + NUMBER_SLOTS);

  ask(coder: Coder, question: number, answer = false): boolean {
    return coder.flag(this.odds, question, answer);
  }

  number(coder: Coder, value = 0): number {
    return Math.abs(coder.signed(this.odds, QUESTIONS.count, value));
  }
}

/** Takes a log a frame at a time, so that the work can be spread over the flight. */
export class BlockPacker {
  private readonly done: PackedBlock[] = [];
  private run = new Run();
  private open: { startTick: number; encoder: Encoder } | undefined;

  /** A snapshot starts a block. */
  add(frame: LogFrame): void {
    if (frame.kind === 'snapshot') this.startBlock(frame.tick);
    this.write(frame);
  }

  /** @throws InputError */
  addBlock({ startTick, frames }: Block): void {
    const read = new RoomFrameCodec().read(frames);
    this.startBlock(startTick);
    for (const frame of read) if (frame.kind !== 'pong') this.write(frame);
  }

  /** All that it has been given so far. */
  blocks(): PackedBlock[] {
    return [...this.done, ...this.closed()];
  }

  private startBlock(startTick: number): void {
    this.done.push(...this.closed());
    this.run.size += this.open?.encoder.size ?? 0;
    if (this.run.size >= RUN_SIZE) this.run = new Run();
    this.open = { startTick, encoder: new Encoder() };
  }

  private closed(): PackedBlock[] {
    if (!this.open) return [];
    const { startTick, encoder } = this.open;
    const bytes = new ByteWriter();
    bytes.unsigned(encoder.size);
    bytes.byte(this.run.size === 0 ? 1 : 0);
    return [{ startTick, data: bytes.finish(encoder.finish()) }];
  }

  private write(frame: LogFrame): void {
    const { run } = this;
    const encoder = this.open?.encoder;
    if (!encoder) throw new RangeError('A log starts with a snapshot');
    run.ask(encoder, QUESTIONS.isSnapshot, frame.kind === 'snapshot');
    if (frame.kind === 'snapshot') {
      run.number(encoder, frame.roomTick);
      run.number(encoder, frame.epoch);
      const choices = run.recap.choose(frame.packets);
      if (run.ask(encoder, QUESTIONS.isRecap, choices !== undefined)) {
        run.recap.code(encoder, choices);
      }
      run.packets.write(encoder, frame.tick, choices ? [] : frame.packets);
      run.recap.restart(frame.packets);
    } else {
      run.packets.write(encoder, frame.tick, frame.packets);
      run.recap.note(frame.packets);
    }
  }
}

/** Decodes one run, a frame at a time. */
class RunReader {
  readonly blocks: LogFrame[][] = [];
  private readonly run = new Run();
  private open: { decoder: Decoder; size: number; frames: LogFrame[] } | undefined;
  /** A run that has failed part way can go no further. */
  private fault: Error | undefined;

  constructor(
    private readonly packed: readonly Uint8Array[],
    readonly first: number,
  ) {}

  /** The block that it is in, or will start on. */
  get next(): number {
    return this.first + this.blocks.length;
  }

  /** Up to so many more frames of that block. @returns the fault that has stopped it, if any has */
  readOn(frameCount: number): Error | undefined {
    try {
      if (!this.fault) this.decode(frameCount);
    } catch (error) {
      this.fault = error as Error;
    }
    return this.fault;
  }

  private decode(frameCount: number): void {
    const { run } = this;
    const { decoder, size, frames } = (this.open ??= this.openNext());
    for (let left = frameCount; left > 0 && decoder.size < size; left--) {
      frames.push(readFrame(decoder, run));
    }
    if (decoder.size < size) return;
    run.size += size;
    this.blocks.push(frames);
    this.open = undefined;
  }

  private openNext(): NonNullable<RunReader['open']> {
    if (this.run.size >= RUN_SIZE) throw new InputError('a run of its blocks is too long');
    const { size, coded } = headOf(itemAt(this.packed, this.next));
    return { decoder: new Decoder(coded, size), size, frames: [] };
  }
}

/** Reads any block. It keeps the run that it was last in, and a later one that it has looked into. */
export class BlockUnpacker {
  private reader: RunReader | undefined;
  private scout: RunReader | undefined;
  /** For each block, the first of its run. */
  private readonly firsts: number[];

  constructor(private readonly packed: readonly Uint8Array[]) {
    let first = 0;
    this.firsts = packed.map((block, index) => (first = peek(block)?.startsRun ? index : first));
  }

  /** @throws InputError */
  read(index: number): LogFrame[] {
    const reader = (this.reader = this.readerOf(index));
    while (reader.next <= index) {
      const fault = reader.readOn(Infinity);
      if (fault) throw fault;
    }
    return itemAt(reader.blocks, index - reader.first);
  }

  /** Does a little of what `read` would have to do for a block, and leaves any fault for that to find. */
  readAhead(index: number, frameCount: number): void {
    const reader = (this.scout = this.readerOf(index));
    if (reader.next <= index) reader.readOn(frameCount);
  }

  private readerOf(index: number): RunReader {
    const first = itemAt(this.firsts, index);
    const known = [this.reader, this.scout].find((reader) => reader?.first === first);
    return known ?? new RunReader(this.packed, first);
  }
}

/** In numbers. A reader makes no more of it than that, whether or not it is true. */
export function unpackedSizeOf(block: Uint8Array): number {
  return peek(block)?.size ?? 0;
}

/** A block with no head is refused only when it is read. */
function peek(block: Uint8Array): Head | undefined {
  try {
    return headOf(block);
  } catch {
    return undefined;
  }
}

function headOf(block: Uint8Array): Head {
  const bytes = new ByteReader(block);
  return { size: bytes.unsigned(), startsRun: bytes.byte() === 1, coded: bytes.rest() };
}

function readFrame(decoder: Decoder, run: Run): LogFrame {
  if (run.ask(decoder, QUESTIONS.isSnapshot)) return readSnapshot(decoder, run);
  const { tick, packets } = run.packets.read(decoder);
  run.recap.note(packets);
  return { kind: 'batch', tick, packets };
}

function readSnapshot(decoder: Decoder, run: Run): Snapshot {
  const [roomTick, epoch] = [run.number(decoder), run.number(decoder)];
  const recalled = run.ask(decoder, QUESTIONS.isRecap) ? run.recap.code(decoder) : undefined;
  const { tick, packets: stated } = run.packets.read(decoder);
  const packets = recalled ?? stated;
  run.recap.restart(packets);
  return { kind: 'snapshot', tick, roomTick, epoch, packets };
}
