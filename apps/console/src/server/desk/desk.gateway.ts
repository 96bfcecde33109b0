// The socket that operators' screens listen on.
import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { DESK_NAMESPACE, type DeskEvents } from '@podbay/formats';
import { auditTime, merge, type Subscription } from 'rxjs';
import type { Namespace, Socket } from 'socket.io';
import { CallersService } from '../access/callers.service';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { DeskService } from './desk.service';

const STATE_DELAY_MS = 20;
const READINGS_DELAY_MS = 200;

type Desks = Namespace<Record<string, never>, DeskEvents>;

@WebSocketGateway({ namespace: DESK_NAMESPACE })
export class DeskGateway implements OnGatewayInit, OnModuleDestroy {
  private updates: Subscription | undefined;

  constructor(
    private readonly callers: CallersService,
    private readonly desk: DeskService,
    private readonly turns: Turns,
    private readonly changes: Changes,
  ) {}

  afterInit(desks: Desks): void {
    // In a turn, so that no screen sees half of a step.
    const push = this.turns.chore('update the desks', async () => {
      if (desks.sockets.size > 0) desks.emit('desk', await this.desk.read());
    });
    desks.use((socket, next) => void this.admit(socket).then(() => next(), next));
    desks.on('connection', push);
    this.updates = merge(
      this.changes.state.pipe(auditTime(STATE_DELAY_MS)),
      this.changes.readings.pipe(auditTime(READINGS_DELAY_MS)),
    ).subscribe(push);
  }

  onModuleDestroy(): void {
    this.updates?.unsubscribe();
  }

  private async admit({ handshake }: Pick<Socket, 'handshake'>): Promise<void> {
    const token: unknown = handshake.auth.token;
    const caller = await this.callers.identify(
      handshake.headers,
      typeof token === 'string' ? token : undefined,
    );
    if (!caller || caller.role === 'station') throw new Error('Sign in, or give a token.');
  }
}
