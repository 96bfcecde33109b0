// A spectator's live feed. It opens with the last few seconds, and keeps them for whoever airs it.
import { MAX_DELAY_SECONDS, type LogFrame } from '@podbay/formats';
import { toTicks } from '@podbay/sim';
import { LiveFeed } from '../browser/live-feed';

/** More than the console ever sends at the start. */
const MAX_BACKLOG_TICKS = toTicks(2 * MAX_DELAY_SECONDS);

export class WatchFeed extends LiveFeed {
  /** Null once it has been handed over, or nobody has come for it in time. */
  private backlog: LogFrame[] | null = [];

  override receive(frame: LogFrame): void {
    super.receive(frame);
    const [first = frame] = this.backlog ?? [];
    if (frame.tick - first.tick > MAX_BACKLOG_TICKS) this.backlog = null;
    this.backlog?.push(frame);
  }

  /** The first listener hears the backlog in place of a snapshot, and so has its delay in hand at once. */
  override onFrame(listener: (frame: LogFrame) => void): () => void {
    const { backlog } = this;
    this.backlog = null;
    if (!backlog) return super.onFrame(listener);
    for (const frame of backlog) listener(frame);
    return this.listeners.add(listener);
  }
}
