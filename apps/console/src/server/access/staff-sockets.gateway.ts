// Closes the desk's socket on whoever has stopped being one of the staff.
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { DESK_NAMESPACE } from '@podbay/formats';
import type { Namespace } from 'socket.io';
import { CallersService } from './callers.service';

@WebSocketGateway({ namespace: DESK_NAMESPACE })
export class StaffSockets implements OnGatewayInit {
  private desks: Namespace | undefined;

  constructor(private readonly callers: CallersService) {}

  afterInit(desks: Namespace): void {
    this.desks = desks;
  }

  /** A socket is checked only as it opens, so call this once a session or a token has ended. */
  async dropStrangers(): Promise<void> {
    for (const socket of [...(this.desks?.sockets.values() ?? [])]) {
      if (!(await this.callers.isStaff(socket))) socket.disconnect(true);
    }
  }
}
