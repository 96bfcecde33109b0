// Bounds what the console keeps for a reader that is slow or has stopped, by letting that reader go.
import type { RequestHandler } from 'express';
import type { Socket } from 'socket.io';

/** About ten seconds of a mission's frames. */
export const MAX_QUEUED_PACKETS = 600;
/** For large messages, such as eggs and the desk's state. */
export const MAX_QUEUED_BYTES = 8 * 2 ** 20;
/** A download may be as slow as it likes, but may not stand still for this long. */
const STOPPED_DOWNLOAD_MS = 30_000;

/** Its client dials again, and is sent the present instead of all that it missed. */
export function dropWhenSlow(connection: Socket['conn']): void {
  const { socket } = connection.request;
  // A polite close would queue behind all that is unread, and hold on to it for half a minute.
  const drop = (): void => void socket.destroy();
  const queued = { packets: 0, bytes: 0 };
  connection.on('flush', () => (queued.packets = queued.bytes = 0));
  connection.on('packetCreate', ({ data = '' }: { data?: string | Uint8Array }) => {
    if (queued.packets >= MAX_QUEUED_PACKETS || queued.bytes >= MAX_QUEUED_BYTES) drop();
    queued.packets++;
    queued.bytes += data.length;
  });
  connection.on('close', (reason: string) => reason === 'ping timeout' && drop());
}

/** An answer that is still being worked out has nothing waiting to be read, and is left alone. */
export function dropStoppedDownloads(stoppedMs = STOPPED_DOWNLOAD_MS): RequestHandler {
  return (_request, response, next) => {
    response.setTimeout(stoppedMs, () => {
      if (response.socket?.writableLength) response.destroy();
    });
    next();
  };
}
