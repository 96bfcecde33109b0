// How many connections one address may hold, and for how long without finishing a request.
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Logger } from 'pino';

export const MAX_CONNECTIONS = 8000;
/** A drill, or a proxy, brings every station and every spectator from one address. */
export const MAX_CONNECTIONS_PER_ADDRESS = 1000;
/** For anybody's headers, and again for a stranger's body. */
export const REQUEST_SECONDS = 20;
/** Staff may be sending a backup of many gigabytes. */
export const UPLOAD_HOURS = 6;

export function limitConnections(
  server: Server,
  log: Logger,
  { inAll = MAX_CONNECTIONS, perAddress = MAX_CONNECTIONS_PER_ADDRESS } = {},
): void {
  server.maxConnections = inAll;
  server.headersTimeout = REQUEST_SECONDS * 1000;
  server.requestTimeout = UPLOAD_HOURS * 3600 * 1000;
  // Node would look only twice a minute. It reads this when it starts to listen.
  Object.assign(server, { connectionsCheckingInterval: 2000 });

  const holders = new Map<string, { count: number; wasRefused: boolean }>();
  server.on('connection', (socket: Socket) => {
    const address = socket.remoteAddress ?? '';
    const holder = holders.get(address) ?? { count: 0, wasRefused: false };
    if (holder.count >= perAddress) {
      if (!holder.wasRefused) log.warn({ address }, 'An address holds too many connections');
      holder.wasRefused = true;
      return void socket.destroy();
    }
    holder.count++;
    holders.set(address, holder);
    socket.once('close', () => --holder.count > 0 || holders.delete(address));
  });
}
