// The host's side of a RIO board, as a state machine. The caller brings the bytes and the time.
import { encodeRio, isRioReport, RIO_LAMP_LEVELS, RioDecoder } from '@podbay/formats';
import {
  DISPLAYS,
  HANDS_OFF,
  type Controls,
  type DisplayName,
  type SoftKey,
  type SoftKeyPlace,
} from '@podbay/sim';
import { RIO_SOFT_KEYS } from './buttons';
import { RioHands } from './hands';
import { RioOutbox } from './outbox';

/** `starting` until its first readings, and `hung` from when they stop until they come again. */
export type RioState = 'starting' | 'live' | 'hung';

/** What to do to the port. */
export type RioOutput = { type: 'dtr'; isHigh: boolean } | { type: 'bytes'; bytes: Uint8Array };

const HANG_MS = 2800;
const RESET_PULSE_MS = 100;
/** A host that was too busy to poll or to listen does not hold that time against the board. */
const MAX_STEP_MS = 500;

export class RioDriver {
  state: RioState = 'starting';
  private readonly decoder = new RioDecoder();
  /** All that is known of the board, which a reset makes void. Null until the reset is over. */
  private board: { hands: RioHands; outbox: RioOutbox; readAtMs: number } | null = null;
  private resetAtMs: number | null = null;
  private steppedAtMs = 0;
  private readonly lampLevels = new Map<number, number>();

  constructor() {
    this.light(() => []);
  }

  /** Takes bytes from the board, and gives the soft keys that were pressed. */
  receive(bytes: Uint8Array, nowMs: number): SoftKeyPlace[] {
    this.allowForStall(nowMs);
    const messages = this.decoder.read(bytes);
    const { board } = this;
    if (!board) return [];
    for (const message of messages) {
      if (message.type === 'taken' || message.type === 'refused') board.outbox.hearAnswer(message);
      if (!isRioReport(message)) continue;
      board.outbox.hearReport(nowMs);
      board.hands.hear(message);
      if (message.type !== 'axes') continue;
      board.readAtMs = nowMs;
      this.state = 'live';
    }
    return messages.flatMap(
      (message) => (message.type === 'press' && RIO_SOFT_KEYS.get(message.id)) || [],
    );
  }

  /** Call it after `receive`, and every few milliseconds. Its first act is to reset the board. */
  step(nowMs: number): RioOutput | null {
    this.allowForStall(nowMs);
    if (!this.board) {
      if (this.resetAtMs === null) return this.reset(nowMs);
      if (nowMs - this.resetAtMs < RESET_PULSE_MS) return null;
      this.board = { hands: new RioHands(), outbox: new RioOutbox(), readAtMs: nowMs };
      return { type: 'dtr', isHigh: true };
    }
    if (nowMs - this.board.readAtMs >= HANG_MS) {
      this.state = 'hung';
      return this.reset(nowMs);
    }
    const request = this.board.outbox.next(nowMs, this.lampLevels);
    return request && { type: 'bytes', bytes: encodeRio(request) };
  }

  takeControls(): Controls {
    return this.board?.hands.take() ?? HANDS_OFF;
  }

  /** Says how the soft keys should be lit. Only what has changed is sent. */
  light(keysOf: (display: DisplayName) => readonly (Pick<SoftKey, 'lamp'> | null)[]): void {
    const keys = new Map(DISPLAYS.map((display) => [display, keysOf(display)]));
    for (const [id, { display, key }] of RIO_SOFT_KEYS) {
      this.lampLevels.set(id, RIO_LAMP_LEVELS[keys.get(display)?.[key]?.lamp ?? 'off']);
    }
  }

  private reset(nowMs: number): RioOutput {
    this.board = null;
    this.resetAtMs = nowMs;
    return { type: 'dtr', isHigh: false };
  }

  private allowForStall(nowMs: number): void {
    if (this.board) this.board.readAtMs += Math.max(0, nowMs - this.steppedAtMs - MAX_STEP_MS);
    this.steppedAtMs = nowMs;
  }
}
