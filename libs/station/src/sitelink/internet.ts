// The worst link between two venues that SiteLink is made for, from a seed.
import { between, type Random } from '@podbay/sim';

/** `up` is toward the console, and `down` toward the station. */
export type Direction = 'up' | 'down';

const ONE_WAY_MS = 75;
/** Either side of that, in each direction. */
const JITTER_MS = 30;
export const STALL_MS = 500;
const BETWEEN_STALLS_MS = [1000, 6000] as const;

/** The longest that anything takes to get from one station to another. */
export const WORST_PASSAGE_MS = 2 * (ONE_WAY_MS + JITTER_MS + STALL_MS);

export class Internet {
  /** When the present or the next stall begins. A venue's stations all meet it together. */
  private readonly stallsAtMs: Partial<Record<Direction, number>> = {};

  constructor(private readonly random: Random) {}

  /** How long something that is sent now takes, unless it has to wait behind what went before. */
  delayMs(direction: Direction, nowMs: number): number {
    const lull = (): number => between(this.random, ...BETWEEN_STALLS_MS);
    let stallAtMs = this.stallsAtMs[direction] ?? nowMs + lull();
    while (stallAtMs + STALL_MS <= nowMs) stallAtMs += STALL_MS + lull();
    this.stallsAtMs[direction] = stallAtMs;

    const heldMs = nowMs >= stallAtMs ? stallAtMs + STALL_MS - nowMs : 0;
    return heldMs + ONE_WAY_MS + between(this.random, -JITTER_MS, JITTER_MS);
  }
}
