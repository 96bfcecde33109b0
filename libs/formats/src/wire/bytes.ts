// Whole numbers as variable-length bytes: seven bits each, the low ones first.
import { InputError } from '../input-error';

/** Eight bytes carry 56 bits, which covers every safe integer. */
const MAX_VARINT_BYTES = 8;

export class ByteWriter {
  private readonly bytes: number[] = [];

  byte(value: number): void {
    this.bytes.push(value);
  }

  unsigned(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes.push(128 + (rest % 128));
    this.bytes.push(rest);
  }

  /** Its bytes, and then those of `tail`. */
  finish(tail: readonly number[] = []): Uint8Array {
    return new Uint8Array(this.bytes.concat(tail));
  }
}

export class ByteReader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.offset++];
    if (byte === undefined) throw new InputError('the frame ends too soon');
    return byte;
  }

  unsigned(): number {
    let value = 0;
    for (let index = 0; index < MAX_VARINT_BYTES; index++) {
      const byte = this.byte();
      value += (byte % 128) * 128 ** index;
      if (byte < 128) return value;
    }
    throw new InputError('a number in the frame is too long');
  }

  take(length: number): Uint8Array {
    const start = this.offset;
    this.offset += length;
    if (this.offset > this.bytes.length) throw new InputError('the frame ends too soon');
    return this.bytes.subarray(start, this.offset);
  }

  rest(): Uint8Array {
    return this.take(this.bytes.length - this.offset);
  }

  /** Zigzag, in which a small step either way is one byte. */
  signed(): number {
    const zigzag = this.unsigned();
    return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
  }
}

export function concatBytes(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
