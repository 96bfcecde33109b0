// An operator's screen with no page: the latest that its socket has been sent.
import { DESK_NAMESPACE, type Alarm, type Desk, type DeskEvents } from '@podbay/formats';
import { io, type Socket } from 'socket.io-client';
import type { ConsoleProcess } from './console-process';

export class DeskSocket {
  desk: Desk | undefined;
  alarms: Alarm[] | undefined;
  private readonly socket: Socket<DeskEvents>;

  constructor({ url, token }: ConsoleProcess) {
    const options = { auth: { token }, transports: ['websocket'], forceNew: true };
    this.socket = io(url + DESK_NAMESPACE, { ...options, reconnectionDelay: 100 });
    this.socket.on('desk', (desk) => (this.desk = desk));
    this.socket.on('alarms', (alarms) => (this.alarms = alarms));
    this.socket.on('disconnect', () => (this.desk = this.alarms = undefined));
  }

  /** The words of that alarm, while it is up. */
  alarm(key: string): string | undefined {
    return this.alarms?.find((alarm) => alarm.key === key)?.message;
  }

  close(): void {
    this.socket.close();
  }
}
