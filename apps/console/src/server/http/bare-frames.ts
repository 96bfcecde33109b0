// Sends a frame to a station as one WebSocket message, which is made once for a whole room.
import { wireBytesOf } from '@podbay/station';
import type { Socket } from 'socket.io';

const FINAL_BINARY = 0x82;

/** engine.io writes these bytes as they are, as it does for socket.io's own broadcasts. */
let latest: { frame: Uint8Array; options: object } | undefined;

/** It queues with the socket's other messages, so their order and the limits on them hold. */
export function sendBareFrame(connection: Socket['conn'], frame: Uint8Array): void {
  if (latest?.frame !== frame) {
    latest = { frame, options: { wsPreEncodedFrame: [webSocketMessageOf(frame)] } };
  }
  connection.write(frame, latest.options);
}

/** As RFC 6455 has a server send it. In one piece, it takes one plain write. */
export function webSocketMessageOf(payload: Uint8Array): Buffer {
  const { length } = payload;
  const message = Buffer.allocUnsafe(wireBytesOf(length));
  const headerBytes = message.length - length;
  message[0] = FINAL_BINARY;
  if (headerBytes === 2) {
    message[1] = length;
  } else if (headerBytes === 4) {
    message[1] = 126;
    message.writeUInt16BE(length, 2);
  } else {
    message[1] = 127;
    message.writeBigUInt64BE(BigInt(length), 2);
  }
  message.set(payload, headerBytes);
  return message;
}
