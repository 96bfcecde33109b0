// How much a socket may send, whichever namespace it has dialled, if any.
import { Ration } from '@podbay/sim';
import type { Socket } from 'socket.io';

export const MAX_MESSAGE_BYTES = 256 * 1024;
/** A pod sends up to about 60 a second. After a stall it sends all that it has queued at once. */
export const MAX_MESSAGES = { eachSecond: 1000, atOnce: 10_000 };
/** A larger message counts as several. */
const BYTES_PER_MESSAGE = 1024;

/** Calls `onFlood` once, when the connection has sent more than its share. */
export function watchForFlood(connection: Socket['conn'], onFlood: () => void): void {
  const ration = new Ration(MAX_MESSAGES.eachSecond, MAX_MESSAGES.atOnce);
  const count = ({ data = '' }: { data?: string | Buffer }): void => {
    const messages = Math.max(1, data.length / BYTES_PER_MESSAGE);
    if (ration.spend(messages, performance.now() / 1000)) return;
    connection.off('packet', count);
    onFlood();
  };
  connection.on('packet', count);
}
