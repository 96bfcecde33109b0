// How socket.io is set up: its transport, its patience and its limits.
import { frameParser } from '@podbay/station';
import type { Server, ServerOptions, Socket } from 'socket.io';
import { MAX_MESSAGE_BYTES, watchForFlood } from '../limits/messages';
import { isCrossOrigin } from './origin';
import { dropWhenSlow } from './slow-readers';

export const SOCKET_OPTIONS: Partial<ServerOptions> = {
  transports: ['websocket'],
  parser: frameParser,
  serveClient: false,
  pingInterval: 1000,
  pingTimeout: 4000,
  // A larger message closes its socket.
  maxHttpBufferSize: MAX_MESSAGE_BYTES,
  allowRequest: ({ headers }, answer) =>
    isCrossOrigin(headers)
      ? answer("Another site's page may not connect.", false)
      : answer(null, true),
};

/** Lets go of any connection that reads too slowly or sends too much. */
export function guardConnections({ engine }: Server): void {
  engine.on('connection', (connection: Socket['conn']) => {
    dropWhenSlow(connection);
    watchForFlood(connection, () => hangUp(connection));
  });
}

/** Closes the connection under a socket, which its client takes as a reason to dial again. */
export function hangUp(connection: Socket['conn']): void {
  // Later, since whoever is writing to it does not expect it to close under them.
  queueMicrotask(() => connection.close(true));
}
