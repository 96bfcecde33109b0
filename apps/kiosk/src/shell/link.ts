// The kiosk's tie to its console: calling it, choosing it, and finding it again when it has moved.
import { InputError, type ConsoleAdvert } from '@podbay/formats';
import { stationUrl } from './address';
import type { Trouble } from './bridge';
import type { Answer, Certificate } from './probe';
import { chosenConsole, judgeAnswer, otherOrigins } from './recognise';
import { pause } from './retry';
import type { KnownConsole, SettingsFile } from './settings';

/** Long enough for a second console to speak up. */
const SETTLE_MS = 3000;
const FOLLOW_INTERVAL_MS = 2000;
/** One call that goes astray must not restart a pod in flight. */
const MISSES_BEFORE_MOVING = 3;

export interface Network {
  probe(origin: string, signal: AbortSignal): Promise<Answer>;
  findConsoles(listener: (found: readonly ConsoleAdvert[]) => void): () => void;
}

export interface LinkOwner {
  onFound(): void;
  /** It has taken a console, or a new address, unasked. */
  onMoved(): void;
  onError(error: unknown): void;
}

export class Link {
  found: readonly ConsoleAdvert[] = [];
  private certificate: Certificate | null = null;
  private looking: AbortController | null = null;
  private settling: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly settings: SettingsFile,
    private readonly network: Network,
    private readonly owner: LinkOwner,
  ) {}

  get known(): KnownConsole | null {
    return this.settings.current.console;
  }

  /** The first console to answer at an address is the kiosk's from then on. */
  async call(signal: AbortSignal): Promise<Trouble | null> {
    const { known } = this;
    const answer = known && (await this.network.probe(known.origin, signal));
    if (!answer || known !== this.known) return { kind: 'connecting' };
    const trouble = judgeAnswer(known, answer);
    if (answer.kind === 'none') return trouble;
    this.certificate = answer.certificate;
    if (!trouble && !known.id)
      this.settings.change({ console: { ...known, id: answer.identity.id } });
    return trouble;
  }

  pageUrl(): string {
    if (!this.known?.id) throw new Error('The console has changed.');
    return stationUrl(this.known, this.settings.secretFor(this.known.id));
  }

  choose(typed: string): void {
    this.settings.change({ console: chosenConsole(typed, this.known, this.found) });
  }

  /** Forgets its secret for this console, and any in the address, so that the next page asks to pair. */
  unpair(): void {
    const { known } = this;
    if (!known) return;
    this.settings.change({
      console: { ...known, path: known.path.replace(/#.*secret=.*/, '') },
      secrets: this.settings.current.secrets.filter(({ consoleId }) => consoleId !== known.id),
    });
  }

  /** Only the certificate that staff were shown. */
  trust(fingerprint: string): void {
    if (!this.known || this.certificate?.fingerprint !== fingerprint)
      throw new InputError('The certificate has changed. Check its fingerprint again.');
    this.settings.change({ console: { ...this.known, keyHash: this.certificate.keyHash } });
  }

  /** Listens on the LAN, or stops. */
  look(isWanted: boolean): void {
    if (isWanted === (this.looking !== null)) return;
    clearTimeout(this.settling);
    this.looking?.abort();
    this.looking = isWanted ? new AbortController() : null;
    this.found = [];
    if (!this.looking) return;
    const { signal } = this.looking;
    const stop = this.network.findConsoles((found) => signal.aborted || this.hear(found));
    signal.addEventListener('abort', stop);
    void this.follow(signal);
  }

  private hear(found: readonly ConsoleAdvert[]): void {
    this.found = found;
    this.owner.onFound();
    clearTimeout(this.settling);
    const [only] = found;
    // A console on two networks is listed twice.
    if (this.known || !only || found.some(({ id }) => id !== only.id)) return;
    this.settling = setTimeout(() => {
      if (!this.known) this.move(chosenConsole(only.origin, null, found));
    }, SETTLE_MS);
  }

  private async follow(signal: AbortSignal): Promise<void> {
    for (let misses = 0; !signal.aborted; await pause(FOLLOW_INTERVAL_MS, signal)) {
      const { known } = this;
      const origins = known ? otherOrigins(known, this.found) : [];
      misses = known && origins.length > 0 && !(await this.answers(known, signal)) ? misses + 1 : 0;
      if (!known || misses < MISSES_BEFORE_MOVING) continue;
      for (const origin of origins) {
        const moved = { ...known, origin };
        if ((await this.answers(moved, signal)) && known === this.known && !signal.aborted)
          this.move(moved);
      }
    }
  }

  private async answers(known: KnownConsole, signal: AbortSignal): Promise<boolean> {
    return judgeAnswer(known, await this.network.probe(known.origin, signal)) === null;
  }

  private move(to: KnownConsole): void {
    try {
      this.settings.change({ console: to });
      this.owner.onMoved();
    } catch (error) {
      this.owner.onError(error);
    }
  }
}
