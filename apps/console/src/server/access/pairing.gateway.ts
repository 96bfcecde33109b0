// Limits how often one address may dial in as a new screen. A paired station is always let in.
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { STATION_NAMESPACE } from '@podbay/formats';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Namespace } from 'socket.io';
import { CallersService } from './callers.service';
import type { Dialler } from './credentials';

/** The largest drill has 192 stations at one address, and may meet a restart. */
export const MAX_DIALS_PER_MINUTE = 400;

@WebSocketGateway({ namespace: STATION_NAMESPACE })
export class PairingGateway implements OnGatewayInit {
  private readonly dials = new RateLimiterMemory({ points: MAX_DIALS_PER_MINUTE, duration: 60 });

  constructor(private readonly callers: CallersService) {}

  afterInit(stations: Namespace): void {
    stations.use((socket, next) => void this.admit(socket).then(() => next(), next));
  }

  /** @throws the reason, which the screen is sent. */
  async admit(socket: Dialler): Promise<void> {
    const { consumedPoints } = await this.dials.penalty(socket.handshake.address);
    if (consumedPoints <= MAX_DIALS_PER_MINUTE) return;
    if ((await this.callers.identifySocket(socket))?.role === 'station') return;
    throw new Error('Too many screens have asked to pair from this address. Wait a minute.');
  }
}
