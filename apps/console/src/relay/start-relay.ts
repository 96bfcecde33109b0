// Starts a relay, and stops it. Nothing here may import Nest or Prisma, or what imports them.
import { WATCH_NAMESPACE } from '@podbay/formats';
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { explainingRefusal } from '../server/http/listen';
import { guardConnections, SOCKET_OPTIONS } from '../server/http/socket-setup';
import type { Tls } from '../server/http/tls';
import { limitConnections, MAX_CONNECTIONS, REQUEST_SECONDS } from '../server/limits/connections';
import { FeedLink } from '../server/spectators/feed/feed-link';
import type { RedisAddress } from '../server/spectators/feed/redis-address';
import { Relay } from './relay';
import { siteOf } from './site';

/** Phones on the internet need more patience than pods on a LAN, and a ping costs as much as a chunk. */
const PINGS = { pingInterval: 5000, pingTimeout: 5000 };

export interface RelayOptions {
  redis: RedisAddress;
  host: string;
  /** 0 takes any free port. */
  port: number;
  places: number;
  tls?: Tls;
  log: Logger;
}

export interface RunningRelay {
  port: number;
  close(): Promise<void>;
}

/** @throws InputError when Redis refuses it, or the address cannot be used. */
export async function startRelay(options: RelayOptions): Promise<RunningRelay> {
  const { redis, host, port, places, tls, log } = options;
  await FeedLink.check(redis);
  const relay = new Relay(redis, places, log);
  const site = siteOf(relay, tls !== undefined);
  const http: HttpServer = tls
    ? createSecureServer({ cert: tls.cert, key: tls.key }, site)
    : createServer(site);
  // A balancer, or an arena's Wi-Fi, brings the whole crowd from one address.
  const connections = places + MAX_CONNECTIONS;
  limitConnections(http, log, { inAll: connections, perAddress: connections });
  http.requestTimeout = REQUEST_SECONDS * 1000;

  const io = new Server(http, { ...SOCKET_OPTIONS, ...PINGS });
  guardConnections(io);
  io.use((_socket, next) => next(new Error(`A relay has only ${WATCH_NAMESPACE}.`)));
  io.of(WATCH_NAMESPACE).on('connection', (socket) => relay.admit(socket));

  const sockets = new Set<Socket>();
  http.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  const close = async (): Promise<void> => {
    relay.close();
    // A polite close would wait on every phone that is out of range.
    for (const socket of sockets) socket.destroy();
    await io.close();
  };
  try {
    await explainingRefusal(once(http.listen(port, host), 'listening'), options);
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (http.address() as AddressInfo).port, close };
}
