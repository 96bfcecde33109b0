// What the host says to a RIO board from a reset on, one message at a time.
import type { RioAnswer, RioRequest } from '@podbay/formats';

const POLL_AFTER_MS = 50;
/** A message or its answer has been lost. Every message is safe to send twice. */
const ANSWER_TIMEOUT_MS = 200;
/** So that a lamp which the board will never take cannot hold up everything else. */
const MAX_REFUSALS = 8;

interface Flight {
  request: RioRequest;
  sentAtMs: number;
  refusals: number;
  isRefused: boolean;
}

export class RioOutbox {
  private flight: Flight | null = null;
  private isStarted = false;
  private hasJustPolled = false;
  private quietSinceMs = -Infinity;
  /** The levels that the board is known to have. */
  private readonly lit = new Map<number, number>();

  /** An answer does not break the silence, or a run of lamps would keep the axes from being read. */
  hearReport(nowMs: number): void {
    this.quietSinceMs = nowMs;
  }

  hearAnswer({ type }: RioAnswer): void {
    if (!this.flight) return;
    if (type === 'refused' && ++this.flight.refusals < MAX_REFUSALS) {
      this.flight.isRefused = true;
      return;
    }
    const { request } = this.flight;
    if (request.type === 'start') this.isStarted = true;
    if (request.type === 'lamp') this.lit.set(request.id, request.level);
    this.flight = null;
  }

  /** What to send now, if anything, to keep the readings coming and bring the lamps to `levels`. */
  next(nowMs: number, levels: ReadonlyMap<number, number>): RioRequest | null {
    const { flight } = this;
    if (flight?.isRefused) return this.launch(flight.request, nowMs, flight.refusals);
    if (flight && nowMs - flight.sentAtMs < ANSWER_TIMEOUT_MS) return null;
    this.flight = null;
    if (!this.isStarted) return this.launch({ type: 'start' }, nowMs);

    const lamp = [...levels].find(([id, level]) => this.lit.get(id) !== level);
    const isPollDue = nowMs - this.quietSinceMs >= POLL_AFTER_MS;
    // On a slow line a poll is always due, so the two take turns.
    if (isPollDue && !(lamp && this.hasJustPolled)) return this.launch({ type: 'poll' }, nowMs);
    return lamp ? this.launch({ type: 'lamp', id: lamp[0], level: lamp[1] }, nowMs) : null;
  }

  private launch(request: RioRequest, nowMs: number, refusals = 0): RioRequest {
    this.flight = { request, sentAtMs: nowMs, refusals, isRefused: false };
    this.hasJustPolled = request.type === 'poll';
    if (request.type === 'poll') this.quietSinceMs = nowMs;
    // Until it is answered, the lamp may be at either level.
    if (request.type === 'lamp') this.lit.delete(request.id);
    return request;
  }
}
