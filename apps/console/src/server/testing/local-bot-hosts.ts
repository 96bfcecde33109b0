// Runs the real bot host inside a test's process, so that no build is needed.
import { runBots } from '../../bot-host/run-bots';
import type { ToBotHost } from '../../bot-host/pipe';
import type { StartBotHost } from '../running/bot-host-process';
import type { Transport } from '../stations/host-link';

export class LocalBotHosts {
  started = 0;
  alive: Transport[] = [];

  readonly start: StartBotHost = (events) => {
    const bots = runBots((message) => setImmediate(() => events.hear(message)));
    const send = (message: ToBotHost): void => void setImmediate(() => bots.hear(message));
    const transport: Transport = {
      sendMessage: send,
      sendFrame: send,
      hangUp: () => {
        bots.stop();
        this.alive = this.alive.filter((other) => other !== transport);
        setImmediate(() => events.exit());
      },
    };
    this.started++;
    this.alive.push(transport);
    return transport;
  };
}
