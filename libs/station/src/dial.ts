// A station that reaches its console over socket.io and runs on the real clock, in Node or a Worker.
import {
  ROLL_CALL,
  STATION_NAMESPACE,
  WIRE_VERSION,
  type ConsoleMessage,
  type StationHello,
  type StationReport,
} from '@podbay/formats';
import { io } from 'socket.io-client';
import { BARE_FRAME, frameParser, wireBytesOf } from './frame-parser';
import { Station, type StationOptions } from './station';

/** A few times a tick, so that none is run much later than it is due. */
export const LOOP_INTERVAL_MS = 4;
const REDIAL_MS = 500;
/** A call made into a dead link is never answered, even once the link is mended. */
const DIAL_PATIENCE_MS = 3000;
/** It may be the console that is the older, and about to be restarted. */
const OTHER_VERSION_REDIAL_MS = 5000;

export interface DialOptions extends Omit<StationOptions, 'now'> {
  /** Each turn of the loop, once the station has run its ticks. */
  onAdvanced?(): void;
  /** The size of each frame that arrives, with its WebSocket header. */
  onBytes?(count: number): void;
}

export interface Dialled {
  station: Station;
  hangUp(): void;
}

export function dialConsole(
  consoleUrl: string,
  hello: Omit<StationHello, 'wireVersion'>,
  options: DialOptions,
): Dialled {
  const auth: StationHello = { ...hello, wireVersion: WIRE_VERSION };
  const socket = io(new URL(STATION_NAMESPACE, consoleUrl).href, {
    auth: (send) => send(auth),
    transports: ['websocket'],
    parser: frameParser,
    forceNew: true,
    timeout: DIAL_PATIENCE_MS,
    reconnectionDelay: REDIAL_MS,
    reconnectionDelayMax: 3 * REDIAL_MS,
  });
  // socket.io would queue what is sent offline, and deliver it late on the next connection.
  const emit = (event: string, ...payload: unknown[]): void => {
    if (socket.connected) socket.emit(event, ...payload);
  };
  let roundTripMs: number | null = null;
  const report = (news: StationReport): void => {
    const sentAt = performance.now();
    emit('message', news, () => (roundTripMs = performance.now() - sentAt));
  };
  const station = new Station(
    { report, sendFrame: (frame) => emit(BARE_FRAME, frame), roundTripMs: () => roundTripMs },
    { ...options, now: () => performance.now() },
  );

  let redial: ReturnType<typeof setTimeout> | undefined;
  // socket.io retries a lost connection, but not one that the console closed or turned down.
  const redialIfRefused = (): void => {
    const { dismissal } = station.status;
    if (socket.active || (dismissal && dismissal !== 'version')) return;
    redial = setTimeout(() => socket.connect(), dismissal ? OTHER_VERSION_REDIAL_MS : REDIAL_MS);
  };
  socket.on('connect', () => {
    if (!auth.automatic && !station.status.dismissal) station.connected();
  });
  socket.on('connect_error', redialIfRefused);
  socket.on('disconnect', () => {
    socket.sendBuffer = [];
    station.disconnected();
    redialIfRefused();
  });
  socket.on(ROLL_CALL, (answer: () => void) => answer());
  socket.on('message', (message: ConsoleMessage) => {
    // Only now is an automatic or once dismissed station online. It then comes back as of right.
    if ((auth.automatic || station.status.dismissal) && message.type !== 'dismissed') {
      auth.automatic = false;
      station.connected();
    }
    station.receive(message);
  });
  socket.on(BARE_FRAME, (frame: ArrayBuffer) => {
    options.onBytes?.(wireBytesOf(frame.byteLength));
    station.receiveFrame(new Uint8Array(frame));
  });

  const loop = setInterval(() => {
    station.advance();
    options.onAdvanced?.();
  }, LOOP_INTERVAL_MS);

  return {
    station,
    hangUp() {
      clearInterval(loop);
      socket.disconnect();
      clearTimeout(redial);
    },
  };
}

/** What a station makes up to be known by. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
