// Ends the sockets of a session, a token or a station that is no more. A socket is checked as it
// opens, and could otherwise outlive its secret for as long as it stayed open.
import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, WebSocketServer, type OnGatewayInit } from '@nestjs/websockets';
import { DESK_NAMESPACE } from '@podbay/formats';
import { concatMap, merge, timer, type Subscription } from 'rxjs';
import type { Server } from 'socket.io';
import { Changes } from '../core/changes';
import { hangUp } from '../http/socket-setup';
import { CallersService } from './callers.service';
import { secretOfSocket } from './credentials';
import { hashSecret } from './secrets';

/** For what nothing announces: a session that runs out, and a reset from the command line. */
const SWEEP_INTERVAL_MS = 2000;

@WebSocketGateway()
export class RevocationsGateway implements OnGatewayInit, OnModuleDestroy {
  @WebSocketServer() readonly server!: Server;
  private sweeps: Subscription | undefined;

  constructor(
    private readonly callers: CallersService,
    private readonly changes: Changes,
  ) {}

  afterInit(server: Server): void {
    // socket.io has a root namespace, wanted or not.
    server.use((_socket, next) => next(new Error('Dial /desk, /stations or /watch.')));
    this.sweeps = merge(this.changes.records, timer(0, SWEEP_INTERVAL_MS))
      .pipe(concatMap(() => this.sweep()))
      .subscribe();
  }

  onModuleDestroy(): void {
    this.sweeps?.unsubscribe();
  }

  private async sweep(): Promise<void> {
    // Listed first, since a socket that opens meanwhile may have a secret that is newer still.
    const sockets = [...this.server._nsps.values()].flatMap(({ sockets }) => [...sockets.values()]);
    const roll = await this.callers.takeRoll();
    if (!roll) return;
    for (const socket of sockets) {
      const hash = hashSecret(secretOfSocket(socket) ?? '');
      if (roll.now.has(hash)) continue;
      // A desk must not dial again. A station or a spectator may, as the stranger that it now is.
      if (socket.nsp.name === DESK_NAMESPACE) socket.disconnect(true);
      else if (roll.before.has(hash)) hangUp(socket.conn);
    }
  }
}
