// Sends a frame to a station as one WebSocket message, which is made once for a whole room.
import { wireBytesOf } from '@podbay/station';
import type { Socket } from 'socket.io';

const FINAL_BINARY = 0x82;

let latest: { frame: Uint8Array; message: Buffer } | undefined;

/**
 * On an idle connection it goes straight to the wire. Behind anything else it joins engine.io's
 * queue, so that messages keep their order, and a slow reader is found out.
 */
export function sendBareFrame(connection: Socket['conn'], frame: Uint8Array): void {
  const wire = connection.request.socket;
  const isOpen = connection.readyState === 'open' && wire.writable;
  const isIdle = isOpen && connection.transport.writable && wire.writableLength === 0;
  if (!isIdle) return void connection.write(frame);
  if (latest?.frame !== frame) latest = { frame, message: webSocketMessageOf(frame) };
  wire.write(latest.message);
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
