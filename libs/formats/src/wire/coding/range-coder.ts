// An adaptive binary range coder. Its two ends have the same methods, which take a value and give
// it back: the encoder gives what it took, and the decoder what it read. So whatever is built on
// them is written once, and cannot disagree with itself.
import { InputError } from '../../input-error';

/**
 * What has been learnt of some yes-or-no questions. Each slot has the chance of a yes, less a half,
 * above a byte that counts the answers. So zeros know nothing.
 */
export type Odds = Int32Array;

/** Bytes are padded until none stands for more numbers than this, which bounds a reader's work. */
export const MAX_NUMBERS_PER_BYTE = 20;
/** How many slots `signed` takes. */
export const NUMBER_SLOTS = 56;

/** Thirty bits stay a small integer in every engine. */
const WINDOW = 2 ** 30 - 1;
const TOP_BYTE = 2 ** 22;
const CERTAINTY = 2 ** 21 - 2 ** 9;
/** Older answers than about this many are forgotten. */
const MEMORY = 200;
/** How far each answer moves a chance, out of 2 ** 15, so that it is about the mean of them all. */
const WEIGHTS = Int32Array.from({ length: MEMORY + 1 }, (_, seen) => 2 ** 15 / (seen + 1.75));
const MAX_MAGNITUDE = 2 ** 48;
const SLOTS = { zero: 0, sign: 1, lowBits: 2, longer: 4, highBits: 32 };
const LENGTHS = 14;
const DETAILED_LENGTHS = 6;

export abstract class Coder {
  /** How many numbers it has coded, as `count` has been told. */
  size = 0;
  protected range = WINDOW;

  abstract flag(odds: Odds, slot: number, isSet: boolean): boolean;

  /** Call it before doing the work. @throws InputError */
  abstract count(numbers: number): void;

  /** A whole number below `2 ** bits`, which takes that many slots. */
  symbol(odds: Odds, slot: number, bits: number, value: number): number {
    let node = 1;
    for (let bit = bits - 1; bit >= 0; bit--) {
      node = 2 * node + (this.flag(odds, slot + node, ((value >> bit) & 1) === 1) ? 1 : 0);
    }
    return node - (1 << bits);
  }

  /** A whole number that is likely to be small: whether it is zero, its sign, its length, its bits. */
  signed(odds: Odds, slot: number, value: number): number {
    if (!this.flag(odds, slot + SLOTS.zero, value !== 0)) return 0;
    const isNegative = this.flag(odds, slot + SLOTS.sign, value < 0);
    const wanted = Math.abs(value);

    const longer = slot + SLOTS.longer + (isNegative ? LENGTHS : 0);
    let magnitude = 1;
    let length = 0;
    while (this.flag(odds, longer + Math.min(length, LENGTHS - 1), wanted >= 2 * magnitude)) {
      magnitude *= 2;
      length++;
      if (magnitude > MAX_MAGNITUDE) throw new InputError('a number in the frame is too long');
    }

    // Only the two highest bits of a short number are worth learning.
    const highBits = slot + SLOTS.highBits + 4 * (length - 1);
    let node = length <= DETAILED_LENGTHS ? 1 : 4;
    for (let bit = magnitude; bit > 1;) {
      bit /= 2;
      const at = node < 4 ? highBits + node : slot + SLOTS.lowBits;
      const isSet = this.flag(odds, at, wanted >= magnitude + bit);
      if (isSet) magnitude += bit;
      if (node < 4) node = 2 * node + (isSet ? 1 : 0);
    }
    return isNegative ? -magnitude : magnitude;
  }
}

export class Encoder extends Coder {
  private readonly bytes: number[] = [];
  private low = 0;

  flag(odds: Odds, slot: number, isSet: boolean): boolean {
    const known = odds[slot] ?? 0;
    const split = shareOf(this.range, known);
    odds[slot] = learn(known, isSet);
    if (isSet) this.range = split;
    else {
      this.range -= split;
      const low = this.low + split;
      if (low > WINDOW) carry(this.bytes);
      this.low = low & WINDOW;
    }
    for (; this.range < TOP_BYTE; this.range <<= 8) {
      this.bytes.push(this.low >> 22);
      this.low = (this.low & (TOP_BYTE - 1)) << 8;
    }
    return isSet;
  }

  count(numbers: number): void {
    this.size += numbers;
  }

  /** All that it has been given so far. It can be given more afterwards. */
  finish(): number[] {
    const bytes = this.bytes.slice();
    // One more byte, followed by zeros, always lands within the range.
    const last = Math.ceil(this.low / TOP_BYTE);
    if (last > 255) carry(bytes);
    bytes.push(last & 255);
    while (bytes.length * MAX_NUMBERS_PER_BYTE < this.size) bytes.push(0);
    return bytes;
  }
}

export class Decoder extends Coder {
  private offset = 0;
  /** How far into the range the bytes lie. */
  private code = 0;
  private lastByte = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly maxSize = bytes.length * MAX_NUMBERS_PER_BYTE,
  ) {
    super();
    while (this.offset < 4) this.shift();
  }

  flag(odds: Odds, slot: number): boolean {
    const known = odds[slot] ?? 0;
    const split = shareOf(this.range, known);
    const isSet = this.code < split;
    odds[slot] = learn(known, isSet);
    if (isSet) this.range = split;
    else {
      this.range -= split;
      this.code -= split;
    }
    for (; this.range < TOP_BYTE; this.range <<= 8) this.shift();
    return isSet;
  }

  count(numbers: number): void {
    this.size += numbers;
    if (numbers < 0 || this.size > this.maxSize) throw new InputError('the frame ends too soon');
  }

  /** The window is two bits short of four bytes, and so ends up with three that were never written. */
  private shift(): void {
    const { bytes } = this;
    const offset = this.offset++;
    if (offset >= bytes.length + 3) throw new InputError('the frame ends too soon');
    const byte = offset < bytes.length ? (bytes[offset] ?? 0) : 0;
    this.code = (this.code << 8) | ((this.lastByte & 3) << 6) | (byte >> 2);
    this.lastByte = byte;
  }
}

/** The part of the range that means yes. */
function shareOf(range: number, known: number): number {
  return (range >> 15) * ((known >> 15) + (1 << 14));
}

function learn(known: number, isSet: boolean): number {
  const answers = known & 255;
  const chance = known >> 8;
  const error = (isSet ? CERTAINTY : -CERTAINTY) - chance;
  const step = Math.imul(error >> 7, WEIGHTS[answers] ?? 0) >> 8;
  return ((chance + step) << 8) | (answers < MEMORY ? answers + 1 : answers);
}

function carry(bytes: number[]): void {
  let at = bytes.length - 1;
  for (; bytes[at] === 255; at--) bytes[at] = 0;
  bytes[at] = (bytes[at] ?? 0) + 1;
}
