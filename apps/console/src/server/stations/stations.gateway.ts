// The socket that stations dial.
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayConnection } from '@nestjs/websockets';
import { ROLL_CALL, STATION_NAMESPACE, stationHelloSchema, WIRE_VERSION } from '@podbay/formats';
import { BARE_FRAME } from '@podbay/station';
import { interval, type Subscription } from 'rxjs';
import type { Socket } from 'socket.io';
import { hashSecret } from '../access/secrets';
import { Changes } from '../core/changes';
import { sendBareFrame } from '../http/bare-frames';
import { hangUp } from '../http/socket-setup';
import { Builds } from './builds';
import { ClaimsService } from './claims.service';
import { HostLink, type Transport } from './host-link';
import { IncidentsService } from './incidents.service';
import { ScreensService, type Screen } from './screens.service';

/** A station's Worker answers, so a busy page does not need any longer. */
const ROLL_CALL_MS = 2000;
/** Its socket answers a ping each second, whatever else it has to say. */
const OFFLINE_AFTER_MS = 2500;
const BEAT_MS = 250;

@WebSocketGateway({ namespace: STATION_NAMESPACE })
export class StationsGateway implements OnGatewayConnection, OnModuleInit, OnModuleDestroy {
  /** Counted in beats, so that the console's own stall is held against nobody. */
  private readonly silences = new Map<Screen, { ms: number }>();
  /** One for all, since waking the process costs more than looking at every station. */
  private beats: Subscription | undefined;

  constructor(
    private readonly screens: ScreensService,
    private readonly builds: Builds,
    private readonly claims: ClaimsService,
    private readonly incidents: IncidentsService,
    private readonly changes: Changes,
  ) {}

  onModuleInit(): void {
    this.beats = interval(BEAT_MS).subscribe(() => {
      for (const [screen, silence] of this.silences) {
        silence.ms += BEAT_MS;
        this.screens.setSilent(screen, silence.ms >= OFFLINE_AFTER_MS);
      }
    });
  }

  onModuleDestroy(): void {
    this.beats?.unsubscribe();
  }

  handleConnection(socket: Socket): void {
    const { data: hello } = stationHelloSchema.safeParse(socket.handshake.auth);
    if (!hello) return void socket.disconnect(true);
    const link = new HostLink(transportOf(socket), this.changes);
    if (hello.wireVersion !== WIRE_VERSION) return link.dismiss('version');
    link.isOutdated = this.builds.isOutdated(hello.build);

    const screen: Screen = {
      secretHash: hashSecret(hello.secret),
      link,
      ip: socket.handshake.address.replace(/^::ffff:/, ''),
      suggestedRole: hello.suggestedRole ?? null,
      isConnected: () => socket.connected,
      isAlive: () =>
        new Promise((resolve) =>
          socket.timeout(ROLL_CALL_MS).emit(ROLL_CALL, (error: Error | null) => resolve(!error)),
        ),
    };
    // Heard directly: Nest's pipeline for messages is too heavy for sixty frames a second.
    socket.on('message', (report: unknown, acknowledge: unknown) => {
      // The station times this, as the delay of its link.
      if (typeof acknowledge === 'function') acknowledge();
      const before = link.report;
      link.hearReport(report);
      this.incidents.hear(screen, before);
    });
    for (const event of [BARE_FRAME, 'frame']) socket.on(event, (bytes) => link.hearFrame(bytes));
    socket.on('disconnect', () => this.screens.remove(screen));
    this.watchForSilence(socket, screen);
    if (hello.automatic) void this.claims.decide(screen);
    else this.screens.add(screen);
  }

  /** The connection is kept for a while longer, so that a stall which passes costs no new one. */
  private watchForSilence(socket: Socket, screen: Screen): void {
    const silence = { ms: 0 };
    const hear = (): void => void (silence.ms = 0);
    this.silences.set(screen, silence);
    socket.conn.on('packet', hear);
    socket.on('disconnect', () => {
      this.silences.delete(screen);
      socket.conn.off('packet', hear);
    });
  }
}

function transportOf(socket: Socket): Transport {
  // A host speaks first, and is answered in kind, so an ordinary socket.io client can be one.
  let isBare = false;
  socket.on(BARE_FRAME, () => (isBare = true)).on('frame', () => (isBare = false));
  return {
    sendMessage(message) {
      socket.emit('message', message);
      // A client that the server disconnects does not dial again, so two pages never take turns.
      if (message.type === 'dismissed') socket.disconnect();
    },
    sendFrame: (bytes) =>
      isBare ? sendBareFrame(socket.conn, bytes) : socket.emit('frame', bytes),
    hangUp: () => hangUp(socket.conn),
  };
}
