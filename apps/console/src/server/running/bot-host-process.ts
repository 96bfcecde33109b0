// Starts the bot host as a child process, whose IPC channel stands in for a station's socket.
import { fork } from 'node:child_process';
import type { FromBotHost, ToBotHost } from '../../bot-host/pipe';
import { shippedPath } from '../../shipped';
import type { Transport } from '../stations/host-link';

export interface BotHostEvents {
  hear(message: FromBotHost): void;
  /** What it wrote to its standard error. */
  complain(output: string): void;
  exit(): void;
}

/** Hanging up ends the bot host. */
export type StartBotHost = (events: BotHostEvents) => Transport;

/** About ten seconds of a mission's frames. A bot host that is this far behind has hung. */
const MAX_UNSENT_MESSAGES = 600;

export const forkBotHost: StartBotHost = (events) => {
  const child = fork(shippedPath('dist', 'node', 'console', 'bot-host.js'), {
    serialization: 'advanced',
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  child.on('message', (message) => events.hear(message as FromBotHost));
  child.stderr?.setEncoding('utf8').on('data', (output: string) => events.complain(output));
  // `close` follows a failure to start too, so there is nothing more to do about one.
  child.on('error', () => undefined);
  child.once('close', () => events.exit());

  let unsent = 0;
  const hangUp = (): void => void child.kill('SIGKILL');
  const send = (message: ToBotHost): void => {
    if (++unsent > MAX_UNSENT_MESSAGES) hangUp();
    else if (child.connected) child.send(message, () => unsent--);
  };
  return { sendMessage: send, sendFrame: send, hangUp };
};
