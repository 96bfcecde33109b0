// A pod with no mech and no world, the same for both servers. It notes what arrives, and when.
import {
  STATION_NAMESPACE,
  type ConsoleMessage,
  type StationHello,
  type StationReport,
} from '@podbay/formats';
import { once } from 'node:events';
import { WebSocket } from 'ws';

/** How engine.io's and socket.io's text messages begin. */
const [OPEN, PING, PONG] = ['0', '2', '3'];
const [CONNECT, EVENT] = [`40${STATION_NAMESPACE},`, `42${STATION_NAMESPACE},`];

export interface Receipt {
  atMs: number;
  bytes: Buffer;
}

export class LightPod {
  readonly receipts: Receipt[] = [];
  /** The latest of each type. */
  readonly messages: { [Message in ConsoleMessage as Message['type']]?: Message } = {};
  private readonly socket: WebSocket;
  private reports = 0;

  private constructor(url: string, hello?: StationHello) {
    this.socket = new WebSocket(url, { perMessageDeflate: false });
    this.socket.on('message', (bytes: Buffer, isBinary) => {
      if (isBinary) this.receipts.push({ atMs: performance.now(), bytes });
      else this.hear(bytes.toString(), hello);
    });
  }

  static async dial(url: string, hello?: StationHello): Promise<LightPod> {
    const pod = new LightPod(url, hello);
    await once(pod.socket, 'open');
    return pod;
  }

  send(frame: Uint8Array): void {
    this.socket.send(frame);
  }

  /** As a station does each second, asking for an acknowledgement. */
  report(state: StationReport['state']): void {
    const { egg } = this.messages;
    const report: StationReport = {
      missionId: egg?.missionId ?? null,
      eggSerial: egg?.serial,
      state,
      fault: null,
      eggRefused: false,
      roundTripMs: 1,
      framesPerSecond: 60,
      audio: 'playing',
      controls: [],
      unplugged: [],
      version: null,
      onAir: null,
      review: null,
      isCalling: false,
    };
    this.socket.send(`${EVENT}${this.reports++}${JSON.stringify(['message', report])}`);
  }

  hangUp(): void {
    this.socket.close();
  }

  private hear(text: string, hello?: StationHello): void {
    if (text === PING) this.socket.send(PONG);
    else if (text.startsWith(OPEN)) this.socket.send(CONNECT + JSON.stringify(hello));
    else if (text.startsWith(`${EVENT}["message"`)) {
      const [, message] = JSON.parse(text.slice(EVENT.length)) as [string, ConsoleMessage];
      Object.assign(this.messages, { [message.type]: message });
    }
  }
}
