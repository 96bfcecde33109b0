// What a console is started with. It is a class so that services can ask for it by type.
import type { Lan } from '@podbay/station/mdns';
import type { Logger } from 'pino';
import type { Tls } from '../http/tls';
import type { StartBotHost } from '../running/bot-host-process';
import type { RedisAddress } from '../spectators/feed/redis-address';

export abstract class ConsoleOptions {
  abstract readonly dataDir: string;
  abstract readonly host: string;
  /** 0 takes any free port. */
  abstract readonly port: number;
  /** With none, it serves plain HTTP. */
  abstract readonly tls?: Tls;
  /** Where it advertises, if it serves beyond loopback. With none, it never does. */
  abstract readonly lan?: Lan;
  /** Where it publishes the spectators' feed, for relays. */
  abstract readonly redis?: RedisAddress;
  /** Keeps bot missions running. */
  abstract readonly demo: boolean;
  abstract readonly countdownSeconds: number;
  /** How long a mission that a restart paused waits for all of its pods. */
  abstract readonly podWaitSeconds: number;
  abstract readonly log: Logger;
  abstract readonly startBotHost: StartBotHost;
}
