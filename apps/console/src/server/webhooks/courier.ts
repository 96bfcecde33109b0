// Carries one receiver's events to it, oldest first and one at a time. It holds no turn, so however
// long it waits, nothing waits for it.
import type { Delivery } from '../database/generated/client';
import { progressAfter, restSeconds, type Progress } from './policy';
import type { Attempt } from './post';

const AFTER_FAULT_SECONDS = 5;

type Parcel = Pick<Delivery, 'id' | 'attempts' | 'refusals'>;

export interface Round<P extends Parcel> {
  next: () => Promise<P | null>;
  send: (parcel: P, signal: AbortSignal) => Promise<Attempt>;
  record: (id: number, progress: Progress) => Promise<void>;
  /** `next` or `record` has thrown, and will be called again. */
  onFault: (error: unknown) => void;
}

export class Courier<P extends Parcel> {
  private readonly stopping = new AbortController();
  private readonly working: Promise<void>;
  private isNudged = false;
  private wake: (() => void) | undefined;
  /** Nothing more is sent until this is stored, or the same event would go again and again. */
  private unrecorded: [id: number, progress: Progress] | undefined;

  constructor(private readonly round: Round<P>) {
    this.working = this.work();
  }

  /** Has it look now. So a new event never waits out the back-off of an old one. */
  nudge(): void {
    this.isNudged = true;
    this.wake?.();
  }

  /** An attempt that is under way is cut off, and counts for nothing. */
  stop(): Promise<void> {
    this.stopping.abort();
    this.nudge();
    return this.working;
  }

  private async work(): Promise<void> {
    while (!this.stopping.signal.aborted) {
      this.isNudged = false;
      const seconds = await this.deliverNext().catch((error: unknown) => {
        this.round.onFault(error);
        return AFTER_FAULT_SECONDS;
      });
      if (seconds > 0) await this.rest(seconds);
    }
  }

  /** Gives how many seconds to rest for. */
  private async deliverNext(): Promise<number> {
    const { signal } = this.stopping;
    await this.record();
    const parcel = await this.round.next();
    if (!parcel || signal.aborted) return Infinity;
    const attempt = await this.round.send(parcel, signal);
    if (signal.aborted && attempt.result !== 'delivered') return 0;

    const progress = progressAfter(parcel, attempt);
    this.unrecorded = [parcel.id, progress];
    await this.record();
    return progress.state ? 0 : restSeconds(progress.attempts, attempt.retryAfterSeconds);
  }

  private async record(): Promise<void> {
    if (this.unrecorded) await this.round.record(...this.unrecorded);
    this.unrecorded = undefined;
  }

  private async rest(seconds: number): Promise<void> {
    if (this.isNudged) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (seconds < Infinity) timer = setTimeout(resolve, seconds * 1000);
    });
    clearTimeout(timer);
  }
}
