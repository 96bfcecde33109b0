// Spectators by the thousand. Most only answer what a page answers; a few decode and time the stream.
import { WATCH_NAMESPACE, WIRE_VERSION, type SpectatorHello } from '@podbay/formats';
import { MILLISECONDS_PER_TICK } from '@podbay/sim';
import { ChunkReader, dialWatch, type WatchLink } from '@podbay/station';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';

const HELLO: SpectatorHello = { wireVersion: WIRE_VERSION, tuning: {}, takesBare: true };
/** socket.io's event, or its event with one attachment, and the number that its answer must bear. */
const ASKING = new RegExp(`^4(?:2|51-)${WATCH_NAMESPACE},(\\d+)`);

export class LightPhone {
  /** Resolves with its first chunks, or when it is dropped. */
  readonly settled: Promise<void>;
  private readonly socket: WebSocket;
  private connection: Socket | undefined;
  private heardMs = 0;
  private worstWaitMs = 0;

  constructor(url: string) {
    const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
    const socket = (this.socket = new WebSocket(address, { perMessageDeflate: false }));
    socket.on('upgrade', (response) => (this.connection = response.socket));
    let binaries = 0;
    this.settled = new Promise((resolve) => {
      socket.on('error', () => undefined).on('close', () => resolve());
      socket.on('message', (data: Buffer, isBinary) => {
        if (!isBinary) return this.answer(data.toString('latin1', 0, 40));
        this.worstWaitMs = this.longestWaitMs;
        this.heardMs = performance.now();
        // The first is the opening.
        if (++binaries === 2) resolve();
      });
    });
  }

  /** Between two messages, since `reset`. One that has been dropped is still waiting. */
  get longestWaitMs(): number {
    return Math.max(this.worstWaitMs, performance.now() - this.heardMs);
  }

  /** All that its connection has carried to it. */
  get bytes(): number {
    return this.connection?.bytesRead ?? 0;
  }

  reset(): void {
    this.worstWaitMs = 0;
  }

  hangUp(): void {
    this.socket.terminate();
  }

  private answer(text: string): void {
    if (text === '2') return this.socket.send('3');
    if (text[0] === '0') return this.socket.send(`40${WATCH_NAMESPACE},${JSON.stringify(HELLO)}`);
    const id = ASKING.exec(text)?.[1];
    if (id) this.socket.send(`43${WATCH_NAMESPACE},${id}[]`);
  }
}

/** The page's own socket and reader. */
export class TimingPhone {
  readonly link: WatchLink;
  /** For each chunk, its arrival by this process's clock, less its cutting by the room's. */
  offsetsMs: number[] = [];
  streamBytes = 0;

  constructor(url: string) {
    const reader = new ChunkReader();
    const ignore = (): void => undefined;
    const onChunks = (bytes: Uint8Array): void => {
      const nowMs = performance.now();
      this.streamBytes += bytes.length;
      for (const { roomTick } of reader.read(bytes)) {
        this.offsetsMs.push(nowMs - roomTick * MILLISECONDS_PER_TICK);
      }
    };
    this.link = dialWatch(
      { url },
      { onLink: ignore, onGuide: ignore, onOpening: ignore, onChunks },
    );
  }

  reset(): void {
    this.offsetsMs = [];
    this.streamBytes = 0;
  }
}
