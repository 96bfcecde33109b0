// A spectator's socket, in Node or a page. It answers when asked, and dials until it is hung up.
import {
  unpackOpening,
  WATCH_NAMESPACE,
  WIRE_VERSION,
  type SpectatorHello,
  type Tuning,
  type WatchEvents,
  type WatchGuide,
  type WatchOpening,
  type WatchRequests,
} from '@podbay/formats';
import { io, type Socket } from 'socket.io-client';
import { BARE_FRAME, frameParser } from '../frame-parser';

const REDIAL_MS = { least: 500, most: 3000 };
/** After being turned away. A crowd that is waiting for a place should not be a load of its own. */
const TURNED_AWAY_MS = 5000;

/** A spectator's connection carries one namespace, so a bare message is of that one too. */
class WatchDecoder extends frameParser.Decoder {
  constructor() {
    super();
    this.on('decoded', (packet) => (packet.nsp = WATCH_NAMESPACE));
  }
}

type Heard = WatchEvents & { [BARE_FRAME]: (chunks: Uint8Array) => void };

export interface WatchAddress extends Tuning {
  /** The console's, or a relay's. */
  url: string;
  /** A paired station's lets it in even when `/watch` is off or full. */
  authorization?: string;
}

export interface WatchListeners {
  onLink(isOnline: boolean): void;
  onGuide(guide: WatchGuide): void;
  onOpening(opening: WatchOpening): void;
  onChunks(bytes: Uint8Array): void;
}

export interface WatchLink {
  tune(tuning: Tuning): void;
  /** Starts over on a new connection, and so from a snapshot. */
  redial(): void;
  hangUp(): void;
}

export function dialWatch(
  { url, authorization, ...tuning }: WatchAddress,
  listeners: WatchListeners,
): WatchLink {
  const hello: SpectatorHello = {
    wireVersion: WIRE_VERSION,
    tuning,
    authorization,
    takesBare: true,
  };
  const socket: Socket<Heard, WatchRequests> = io(new URL(WATCH_NAMESPACE, url).href, {
    auth: (send) => send(hello),
    transports: ['websocket'],
    parser: { ...frameParser, Decoder: WatchDecoder },
    forceNew: true,
    reconnectionDelay: REDIAL_MS.least,
    reconnectionDelayMax: REDIAL_MS.most,
  });
  const answering =
    <News>(hear: (news: News) => void) =>
    (news: News, answer: () => void): void => {
      hear(news);
      answer();
    };

  let retry: ReturnType<typeof setTimeout> | undefined;
  // socket.io retries a lost connection, but not one that the console closed.
  const retryIfTurnedAway = (): void => {
    if (!socket.active) retry = setTimeout(() => socket.connect(), TURNED_AWAY_MS);
  };
  socket.on('connect', () => listeners.onLink(true));
  socket.on('connect_error', retryIfTurnedAway);
  socket.on('disconnect', () => {
    listeners.onLink(false);
    retryIfTurnedAway();
  });
  socket.on(
    'guide',
    answering((guide) => {
      hello.watchingId = guide.onAir?.missionId ?? hello.watchingId;
      listeners.onGuide(guide);
    }),
  );
  socket.on(
    'opening',
    answering((packed) => listeners.onOpening(unpackOpening(new Uint8Array(packed)))),
  );
  const hearChunks = (bytes: Uint8Array): void => listeners.onChunks(new Uint8Array(bytes));
  socket.on('chunks', answering(hearChunks));
  socket.on(BARE_FRAME, hearChunks);

  return {
    tune(next) {
      hello.tuning = next;
      socket.emit('tune', next);
    },
    redial: () => void socket.io.engine.close(),
    hangUp() {
      socket.disconnect();
      clearTimeout(retry);
    },
  };
}
