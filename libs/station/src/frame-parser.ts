// socket.io's parser, with one addition: a binary message that no packet has announced is a
// station's frame. So a frame needs no envelope, and an ordinary client is still understood.
import { STATION_NAMESPACE } from '@podbay/formats';
import { Decoder, Encoder, PacketType, type Packet } from 'socket.io-parser';

/** The event that travels as its bytes alone. Both ends must use `frameParser`. */
export const BARE_FRAME = 'bare-frame';

class FrameEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const [event, frame] = packet.type === PacketType.EVENT ? (packet.data as unknown[]) : [];
    return event === BARE_FRAME ? [frame] : super.encode(packet);
  }
}

class FrameDecoder extends Decoder {
  /** An ordinary packet has begun, so what is binary is its attachments. */
  private isInPacket = false;

  constructor() {
    super();
    this.on('decoded', () => (this.isInPacket = false));
  }

  override add(message: unknown): void {
    this.isInPacket ||= typeof message === 'string';
    if (this.isInPacket) return super.add(message);
    const data = [BARE_FRAME, message];
    this.emitReserved('decoded', { type: PacketType.EVENT, nsp: STATION_NAMESPACE, data });
  }

  /** A client keeps its decoder for the next connection. */
  override destroy(): void {
    this.isInPacket = false;
    super.destroy();
  }
}

export const frameParser = { Encoder: FrameEncoder, Decoder: FrameDecoder };

/** What a frame of this length takes on its way to a station, with its WebSocket header. */
export function wireBytesOf(frameBytes: number): number {
  if (frameBytes < 126) return frameBytes + 2;
  return frameBytes + (frameBytes < 2 ** 16 ? 4 : 10);
}
