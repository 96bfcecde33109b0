// The socket that operators' screens listen on.
import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { DESK_NAMESPACE, type DeskEvents, type DeskRequests } from '@podbay/formats';
import { auditTime, interval, merge, type Subscription } from 'rxjs';
import type { Namespace } from 'socket.io';
import { CallersService } from '../access/callers.service';
import type { Dialler } from '../access/credentials';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { WaitingList } from '../sign-ups/waiting-list.service';
import { DeskService } from './desk.service';
import { LiveMapService } from './live-map.service';

const STATE_DELAY_MS = 20;
const READINGS_DELAY_MS = 200;
const PLOT_INTERVAL_MS = 250;
/** The queue's estimated times slip, and guests' requests lapse, even while nothing happens. */
const ESTIMATE_INTERVAL_MS = 20_000;
const WATCHERS = 'watchers';

type Desks = Namespace<DeskRequests, DeskEvents>;

@WebSocketGateway({ namespace: DESK_NAMESPACE })
export class DeskGateway implements OnGatewayInit, OnModuleDestroy {
  private updates: Subscription[] = [];

  constructor(
    private readonly callers: CallersService,
    private readonly desk: DeskService,
    private readonly liveMap: LiveMapService,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly waiting: WaitingList,
  ) {}

  afterInit(desks: Desks): void {
    // In a turn, so that no screen sees half of a step.
    const pushDesk = this.turns.chore('update the desks', async () => {
      if (desks.sockets.size > 0) desks.emit('desk', await this.desk.read(), Date.now());
    });
    const pushReadings = this.turns.chore("update the desks' readings", async () => {
      if (desks.sockets.size > 0) desks.emit('readings', await this.desk.readings());
    });
    desks.use((socket, next) => void this.admit(socket).then(() => next(), next));
    desks.on('connection', (socket) => {
      socket.on('watch', (watching) => void socket[watching ? 'join' : 'leave'](WATCHERS));
      socket.emit('alarms', this.alarms.list());
      pushDesk();
    });

    const { state, readings, records } = this.changes;
    this.updates = [
      merge(state, records, this.waiting.changed, interval(ESTIMATE_INTERVAL_MS))
        .pipe(auditTime(STATE_DELAY_MS))
        .subscribe(pushDesk),
      readings.pipe(auditTime(READINGS_DELAY_MS)).subscribe(pushReadings),
      records.pipe(auditTime(STATE_DELAY_MS)).subscribe(() => desks.emit('changed')),
      // Not in a turn, which may be waiting on the very thing that is wrong.
      this.alarms.changed.subscribe(() => desks.emit('alarms', this.alarms.list())),
      interval(PLOT_INTERVAL_MS).subscribe(() => this.pushPlots(desks)),
    ];
  }

  onModuleDestroy(): void {
    for (const update of this.updates) update.unsubscribe();
  }

  private pushPlots(desks: Desks): void {
    if (!desks.adapter.rooms.has(WATCHERS)) return;
    const plots = this.liveMap.plots();
    if (plots.length > 0) desks.to(WATCHERS).emit('plots', plots);
  }

  private async admit(socket: Dialler): Promise<void> {
    if (!(await this.callers.isStaff(socket))) throw new Error('Sign in, or give a token.');
  }
}
