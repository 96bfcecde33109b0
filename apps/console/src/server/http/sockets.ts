// Has Nest's gateways share one socket.io server, with the console's set-up.
import { IoAdapter } from '@nestjs/platform-socket.io';
import type { Server, ServerOptions } from 'socket.io';
import { guardConnections, SOCKET_OPTIONS } from './socket-setup';

export class ConsoleSockets extends IoAdapter {
  override createIOServer(port: number): Server {
    const server = super.createIOServer(port, SOCKET_OPTIONS as ServerOptions) as Server;
    guardConnections(server);
    return server;
  }
}
