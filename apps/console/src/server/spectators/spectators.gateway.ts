// The socket that spectators dial. It needs no pairing, and has no way through to a room.
import { WebSocketGateway, type OnGatewayConnection } from '@nestjs/websockets';
import { spectatorHelloSchema, WATCH_NAMESPACE } from '@podbay/formats';
import type { WatchSocket } from './spectator';
import { SpectatorsService } from './spectators.service';

@WebSocketGateway({ namespace: WATCH_NAMESPACE })
export class SpectatorsGateway implements OnGatewayConnection {
  constructor(private readonly spectators: SpectatorsService) {}

  async handleConnection(socket: WatchSocket): Promise<void> {
    const { data: hello } = spectatorHelloSchema.safeParse(socket.handshake.auth);
    if (!hello) return void socket.disconnect(true);
    const isTrusted = await this.spectators.trusts(hello.authorization).catch(() => false);
    if (!socket.connected) return;
    this.spectators.admit(socket, isTrusted ? hello : { ...hello, authorization: undefined });
  }
}
