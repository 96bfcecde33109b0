// Which console a relay follows. A console that starts again cannot be told from a new one, and need
// not be: whoever speaks once ours has stopped is its successor, and whoever spoke beside it never is.
import { HEARTBEAT_MS } from '../server/spectators/feed/messages';

/** Long enough for ours to have spoken, had it been there. */
const SUCCESSION_MS = 2 * HEARTBEAT_MS;
const MAX_REMEMBERED = 100;

export class Allegiance {
  private ours: string | undefined;
  /** Those heard since ours last was, and since when. */
  private readonly claimants = new Map<string, number>();
  private readonly rivals = new Set<string>();
  private heardMs = -Infinity;

  /** Says whether to heed a message from this console. */
  heeds(sender: string, nowMs: number): boolean {
    // While Redis was away, ours had no chance to speak.
    if (nowMs - this.heardMs > SUCCESSION_MS) this.claimants.clear();
    this.heardMs = nowMs;
    if (this.rivals.has(sender)) return false;
    if (sender !== (this.ours ?? sender)) {
      const sinceMs = this.claimants.get(sender) ?? nowMs;
      if (this.claimants.size < MAX_REMEMBERED) this.claimants.set(sender, sinceMs);
      if (nowMs - sinceMs < SUCCESSION_MS) return false;
    }
    this.ours = sender;
    this.claimants.delete(sender);
    for (const rival of this.claimants.keys()) this.rivals.add(rival);
    this.claimants.clear();
    for (const oldest of this.rivals) {
      if (this.rivals.size > MAX_REMEMBERED) this.rivals.delete(oldest);
    }
    return true;
  }
}
