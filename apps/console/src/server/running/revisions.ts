// The eggs that pilots' choices have replaced, and which hosts may keep one for now. A host rebuilds
// for each egg that it is sent, so only the chooser gets one at once, and the rest after a lull.
import type { MissionFiles } from '@podbay/formats';

const LULL_MS = 3000;
/** As long as a launch waits for its hosts. */
const CLOSED_MS = 10_000;

export class Revisions {
  /** How many choices have been made. */
  count = 0;
  /** How many choices each replaced egg has in it. */
  private readonly replaced = new WeakMap<MissionFiles, number>();
  /** How many of them the host of a seat must have, and how many every host must. */
  private readonly dueBySeat = new Map<number, number>();
  private dueToAll = 0;
  private lull: NodeJS.Timeout | undefined;
  private closedUntilMs = -Infinity;

  constructor(private readonly onDue: () => void) {}

  /** A launch is waiting for the hosts, and another choice would keep it waiting. */
  get isClosed(): boolean {
    return performance.now() < this.closedUntilMs;
  }

  add(seat: number, replaced: MissionFiles): void {
    this.replaced.set(replaced, this.count++);
    this.dueBySeat.set(seat, this.count);
    clearTimeout(this.lull);
    this.lull = setTimeout(() => this.share(), LULL_MS).unref();
  }

  /** What to do for the host of these seats, which has this egg. Undefined for any other egg. */
  verdictOn(files: MissionFiles, seats: readonly number[]): 'keep' | 'revise' | undefined {
    const count = this.replaced.get(files);
    if (count === undefined) return undefined;
    const due = Math.max(this.dueToAll, ...seats.map((seat) => this.dueBySeat.get(seat) ?? 0));
    return count < due ? 'revise' : 'keep';
  }

  /** It opens again by itself, since the launch may yet be refused. */
  closeForLaunch(): void {
    this.closedUntilMs = performance.now() + CLOSED_MS;
    this.share();
  }

  private share(): void {
    if (this.dueToAll === this.count) return;
    this.dueToAll = this.count;
    this.onDue();
  }
}
