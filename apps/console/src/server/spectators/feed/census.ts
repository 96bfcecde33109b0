// Who else is on the feed, as far as the console has lately heard.
import { FEED_VERSION, SILENCE_MS, type Envelope } from './messages';

/** Far more than a crowd of any size needs. */
const MAX_PEERS = 1000;

export interface Peer extends Pick<Envelope, 'role' | 'version'> {
  spectators: number;
  heardMs: number;
}

export class Census {
  private readonly peers = new Map<string, Peer>();

  /** Those that can read the feed. */
  get relays(): Peer[] {
    return this.all('relay').filter(({ version }) => version === FEED_VERSION);
  }

  get otherVersion(): string | undefined {
    return this.all('relay').find(({ version }) => version !== FEED_VERSION)?.version;
  }

  get hasOtherConsole(): boolean {
    return this.all('console').length > 0;
  }

  note(sender: string, peer: Peer): void {
    if (this.peers.has(sender) || this.peers.size < MAX_PEERS) this.peers.set(sender, peer);
  }

  forgetSilent(nowMs: number): void {
    for (const [sender, { heardMs }] of this.peers) {
      if (nowMs - heardMs > SILENCE_MS) this.peers.delete(sender);
    }
  }

  private all(role: Peer['role']): Peer[] {
    return [...this.peers.values()].filter((peer) => peer.role === role);
  }
}
