// Keeps a bot host going for one mission, starting another whenever it dies.
import type { Changes } from '../core/changes';
import type { ConsoleOptions } from '../core/options';
import { HostLink, type Transport } from '../stations/host-link';

const RESTART_DELAY_MS = 500;

export class BotHost {
  /** Undefined between a death and the restart. */
  link: HostLink | undefined;
  private transport: Transport | undefined;
  private restart: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    readonly seats: number[],
    private readonly options: ConsoleOptions,
    private readonly changes: Changes,
  ) {
    this.start();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.restart);
    this.link?.close();
    this.transport?.hangUp();
  }

  private start(): void {
    this.transport = this.options.startBotHost({
      hear: (message) =>
        message instanceof Uint8Array
          ? this.link?.hearFrame(message)
          : this.link?.hearReport(message),
      exit: () => this.onExit(),
    });
    this.link = new HostLink(this.transport, this.changes);
    this.changes.state.next();
  }

  private onExit(): void {
    if (this.closed) return;
    this.link?.close();
    this.link = undefined;
    this.changes.state.next();
    this.restart = setTimeout(() => {
      this.options.log.warn('A bot host ended, so another is starting');
      this.start();
    }, RESTART_DELAY_MS);
  }
}
