// The way between a console and its relays: Socket.IO's Redis adapter, on a server of its own that
// has no sockets, so that nothing else can ever pass through Redis. It never waits and never queues.
import { InputError } from '@podbay/formats';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis, type RedisOptions } from 'ioredis';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Server } from 'socket.io';
import { envelopeSchema, FEED_VERSION, HEARTBEAT_MS, type Envelope } from './messages';
import type { RedisAddress } from './redis-address';

const EVENT = 'feed';
const REDIAL_MS = 500;
/** A Redis that has hung, or a link that has died unannounced, is given up after this. */
const PATIENCE_MS = 3000;
/** Five seconds of a console's messages. A slow Redis is sent no more until it has answered. */
const MAX_UNANSWERED = 50;

const OPTIONS = {
  protocol: 2,
  retryStrategy: () => REDIAL_MS,
  connectTimeout: PATIENCE_MS,
  socketTimeout: PATIENCE_MS,
  disconnectTimeout: 0,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  // Its user need be allowed nothing but to publish, to subscribe and to ping.
  enableReadyCheck: false,
  disableClientInfo: true,
} satisfies RedisOptions;

/** Redis's refusals that only a person can mend. Its own words are never shown, as they may quote the password. */
const REFUSALS: [RegExp, string][] = [
  [/^(WRONGPASS|ERR invalid password)/, 'it refuses the password'],
  [/^NOAUTH/, 'it wants a password, as in redis://:PASSWORD@HOST'],
  [/^NOPERM/, 'it does not let this user publish and subscribe'],
  [/^ERR (DB index|SELECT)/, 'it has no database of that number'],
  [/^DENIED/, 'it is in protected mode, and takes no connection from another machine'],
];

/** The adapter heeds none of its commands' promises, and one that was rejected would end the process. */
class Client extends Redis {
  override sendCommand(...args: Parameters<Redis['sendCommand']>): unknown {
    const reply = super.sendCommand(...args) as Promise<unknown>;
    reply.catch((error: unknown) => this.emit('error', error));
    return reply;
  }
}

export class FeedLink {
  private readonly id = randomUUID();
  private readonly publisher: Client;
  private readonly subscriber: Client;
  private readonly io = new Server();
  private readonly pulse: NodeJS.Timeout;
  private failure: { words: string; isRefusal: boolean; atMs: number } | undefined;

  constructor(
    { url, database }: RedisAddress,
    private readonly role: Envelope['role'],
    onMessage: (envelope: Envelope) => void,
  ) {
    this.publisher = this.dial(url);
    this.subscriber = this.dial(url);
    // An adapter subscribes only as it is made, so each connection gets a new one.
    const adapter = createAdapter(this.publisher, this.subscriber, { key: `podbay:${database}` });
    this.subscriber.on('ready', () => {
      this.io.adapter(adapter);
      this.subscriber.once('close', () => void this.io.sockets.adapter.close());
    });
    this.io.on(EVENT, (message: unknown) => {
      const { data } = envelopeSchema.safeParse(message);
      if (data) onMessage(data);
    });
    // One that only listens would never find out that its connection is dead.
    this.pulse = setInterval(() => {
      if (isFree(this.subscriber)) void this.subscriber.ping();
    }, HEARTBEAT_MS);
  }

  /** A Redis that does not answer is no error, since it may be about to. @throws InputError */
  static async check(address: RedisAddress): Promise<void> {
    const link = new FeedLink(address, 'relay', () => undefined);
    const { subscriber } = link;
    // Whatever Redis says to the subscriptions, it says before it answers the ping.
    await once(subscriber, 'ready')
      .then(() => subscriber.ping())
      .catch(() => undefined);
    const { failure } = link;
    link.close();
    if (failure?.isRefusal) {
      throw new InputError(`cannot use Redis at ${address.name}: ${failure.words}`);
    }
  }

  /** Why nothing is getting through, or null. */
  get fault(): string | null {
    const isRecent = performance.now() - (this.failure?.atMs ?? -Infinity) < 2 * HEARTBEAT_MS;
    const failure = isRecent ? this.failure : undefined;
    if (this.canSend && !failure?.isRefusal) return null;
    return failure?.words ?? 'it does not answer';
  }

  get canSend(): boolean {
    return isFree(this.publisher) && isFree(this.subscriber);
  }

  /** At most once: what cannot be sent now is dropped. */
  send(body: unknown): void {
    const envelope: Envelope = { role: this.role, sender: this.id, version: FEED_VERSION, body };
    if (this.canSend) this.io.serverSideEmit(EVENT, envelope);
  }

  close(): void {
    clearInterval(this.pulse);
    this.publisher.disconnect();
    this.subscriber.disconnect();
  }

  private dial(url: string): Client {
    const client = new Client(url, OPTIONS);
    return client.on('error', ({ message, code }: NodeJS.ErrnoException) => {
      const refusal = REFUSALS.find(([pattern]) => pattern.test(message))?.[1];
      const words = refusal ?? (code && `it cannot be reached (${code})`);
      if (words) this.failure = { words, isRefusal: words === refusal, atMs: performance.now() };
      // It may be a subscription that was refused, which only a new connection asks for again.
      if (refusal && client.status === 'ready') client.disconnect(true);
    });
  }
}

function isFree({ status, commandQueue }: Redis): boolean {
  return status === 'ready' && commandQueue.length < MAX_UNANSWERED;
}
