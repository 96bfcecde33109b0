// The RIO board's messages, to and from bytes: `opcode, payload..., check`.

/** Throttle, left pedal, right pedal, stick Y and stick X, as the board reads them. */
export type RioAxes = readonly [number, number, number, number, number];

export type RioReport =
  | { type: 'axes'; values: RioAxes }
  | { type: 'press'; id: number }
  | { type: 'release'; id: number };

/** What the board made of the host's last message. */
export type RioAnswer = { type: 'taken' } | { type: 'refused' };

export type RioRequest =
  { type: 'poll' } | { type: 'start' } | { type: 'lamp'; id: number; level: number };

export type RioMessage = RioReport | RioAnswer | RioRequest;

export const RIO_LAMP_LEVELS = { off: 0x00, dim: 0x14, bright: 0x3c } as const;

const OPCODES = {
  poll: 0x82,
  start: 0x83,
  lamp: 0x84,
  axes: 0x87,
  press: 0x88,
  release: 0x89,
  taken: 0xfc,
  refused: 0xfd,
} as const satisfies Record<RioMessage['type'], number>;

const FIRST_OPCODE = 0x80;
/** By opcode, from the first. Some have no known meaning, but are whole messages all the same. */
const PAYLOAD_LENGTHS = [0, 0, 0, 1, 2, 2, 2, 10, 1, 1, 2, 2, 1];
const SEVEN_BITS = 0x7f;
const AXIS_SIGN_BIT = 1 << 13;

export function isRioReport(message: RioMessage): message is RioReport {
  return message.type === 'axes' || message.type === 'press' || message.type === 'release';
}

export function encodeRio(message: RioMessage): Uint8Array {
  const opcode = OPCODES[message.type];
  const payload = payloadOf(message);
  return Uint8Array.from(payload ? [opcode, ...payload, checkOf(opcode, payload)] : [opcode]);
}

/**
 * Takes a line's bytes, split anywhere. Only an opcode has its top bit set, so each one starts
 * afresh, and noise costs no more than the message that it fell in.
 */
export class RioDecoder {
  private unfinished: { opcode: number; length: number; payload: number[] } | null = null;
  private bytesSeen = 0;
  private bytesUsed = 0;

  /** Those that were no part of a whole message, counting one that has yet to finish. */
  get skippedBytes(): number {
    return this.bytesSeen - this.bytesUsed;
  }

  read(bytes: Uint8Array): RioMessage[] {
    const messages: RioMessage[] = [];
    this.bytesSeen += bytes.length;
    for (const byte of bytes) {
      const message = byte >= FIRST_OPCODE ? this.begin(byte) : this.extend(byte);
      if (message) messages.push(message);
    }
    return messages;
  }

  private begin(opcode: number): RioAnswer | null {
    const length = PAYLOAD_LENGTHS[opcode - FIRST_OPCODE];
    this.unfinished = length === undefined ? null : { opcode, length, payload: [] };
    if (opcode !== OPCODES.taken && opcode !== OPCODES.refused) return null;
    this.bytesUsed++;
    return { type: opcode === OPCODES.taken ? 'taken' : 'refused' };
  }

  private extend(byte: number): RioMessage | null {
    if (!this.unfinished) return null;
    const { opcode, length, payload } = this.unfinished;
    if (payload.length < length) {
      payload.push(byte);
      return null;
    }
    this.unfinished = null;
    if (byte !== checkOf(opcode, payload)) return null;
    this.bytesUsed += length + 2;
    return messageOf(opcode, payload);
  }
}

function checkOf(opcode: number, payload: number[]): number {
  return payload.reduce((sum, byte) => sum + byte, opcode) & SEVEN_BITS;
}

/** Null for an answer, which is a single byte with no check. */
function payloadOf(message: RioMessage): number[] | null {
  switch (message.type) {
    case 'poll':
      return [];
    case 'start':
      return [0];
    case 'lamp':
      return [message.id, message.level];
    case 'axes':
      return message.values.flatMap((value) => [value & SEVEN_BITS, (value >> 7) & SEVEN_BITS]);
    case 'press':
    case 'release':
      return [message.id];
    case 'taken':
    case 'refused':
      return null;
  }
}

function messageOf(opcode: number, payload: number[]): RioMessage | null {
  const [id = 0, level = 0] = payload;
  const axis = (index: number): number => {
    const [low = 0, high = 0] = payload.slice(index * 2);
    return ((low | (high << 7)) ^ AXIS_SIGN_BIT) - AXIS_SIGN_BIT;
  };
  switch (opcode) {
    case OPCODES.poll:
      return { type: 'poll' };
    case OPCODES.start:
      return { type: 'start' };
    case OPCODES.lamp:
      return { type: 'lamp', id, level };
    case OPCODES.axes:
      return { type: 'axes', values: [axis(0), axis(1), axis(2), axis(3), axis(4)] };
    case OPCODES.press:
      return { type: 'press', id };
    case OPCODES.release:
      return { type: 'release', id };
    default:
      return null;
  }
}
