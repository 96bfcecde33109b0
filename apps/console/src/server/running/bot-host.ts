// Keeps a bot host going for one mission, starting another whenever it dies or hangs.
import { Silence } from '@podbay/station';
import type { Logger } from 'pino';
import type { FromBotHost } from '../../bot-host/pipe';
import type { Changes } from '../core/changes';
import type { ConsoleOptions } from '../core/options';
import { HostLink, type Transport } from '../stations/host-link';

/** It reports every second, but only once it has started, which can take a slow machine a while. */
export const BOT_PATIENCE_MS = { starting: 30_000, running: 5000 };
/** It doubles each time that one fails early, so that a crash loop does not take a core. */
const RESTART_DELAY_MS = { least: 250, most: 8000 };
/** One that has lasted this long did not fail early. */
const SOUND_MS = 10_000;

export class BotHost {
  /** Undefined between a death and the restart. */
  link: HostLink | undefined;
  private readonly log: Logger;
  private readonly silence = new Silence((silentMs) => this.onSilence(silentMs));
  private transport: Transport | undefined;
  private restart: NodeJS.Timeout | undefined;
  private startedAtMs = 0;
  private earlyFailures = 0;
  /** Each doubles the patience, in case the machine is only too slow. */
  private hangs = 0;
  private closed = false;

  constructor(
    missionId: number,
    readonly seats: number[],
    private readonly options: Pick<ConsoleOptions, 'log' | 'startBotHost'>,
    private readonly changes: Changes,
  ) {
    this.log = options.log.child({ missionId });
    this.start();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.restart);
    this.silence.stop();
    this.link?.close();
    this.transport?.hangUp();
  }

  private start(): void {
    this.startedAtMs = performance.now();
    this.silence.break();
    this.transport = this.options.startBotHost({
      hear: (message) => this.hear(message),
      complain: (output) => this.log.error({ output }, 'A bot host wrote an error'),
      exit: () => this.onExit(),
    });
    this.link = new HostLink(this.transport, this.changes);
    this.changes.state.next();
  }

  private hear(message: FromBotHost): void {
    this.silence.break();
    if (message instanceof Uint8Array) this.link?.hearFrame(message);
    else this.link?.hearReport(message);
  }

  private onSilence(silentMs: number): void {
    const { link } = this;
    const patienceMs = BOT_PATIENCE_MS[link?.report ? 'running' : 'starting'] * 2 ** this.hangs;
    if (!link || silentMs !== patienceMs) return;
    this.hangs++;
    this.log.warn('A bot host has hung, and is being ended');
    this.transport?.hangUp();
  }

  private onExit(): void {
    if (this.closed) return;
    this.link?.close();
    this.link = undefined;
    this.changes.state.next();
    if (performance.now() - this.startedAtMs >= SOUND_MS) this.earlyFailures = 0;
    const { least, most } = RESTART_DELAY_MS;
    const delayMs = Math.min(least * 2 ** this.earlyFailures++, most);
    this.log.warn({ delayMs }, 'A bot host ended, so another will start');
    this.restart = setTimeout(() => this.start(), delayMs);
  }
}
