// A screen that a test speaks for, on a real socket. It flies nothing, and shows what it was told.
import {
  HostFrameCodec,
  RoomFrameCodec,
  STATION_NAMESPACE,
  WIRE_VERSION,
  type ApiError,
  type ConsoleMessage,
  type Orders,
  type RoomFrame,
  type Station,
  type StationAccept,
  type StationHello,
  type StationReport,
} from '@podbay/formats';
import { io, type Socket } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { newSecret } from '../access/secrets';
import { eventually, type Answer, type TestConsole } from './test-console';

type Message<Type> = Extract<ConsoleMessage, { type: Type }>;

export class TestScreen {
  readonly secret: string;
  readonly socket: Socket;
  /** What it has been sent on its current connection. */
  messages: ConsoleMessage[] = [];
  frames: RoomFrame[] = [];
  /** Whether it reports ready as soon as it has an egg. */
  obliging = true;

  constructor(
    private readonly venue: TestConsole,
    hello: Partial<StationHello> = {},
  ) {
    this.secret = hello.secret ?? newSecret();
    this.socket = io(venue.url + STATION_NAMESPACE, {
      auth: { secret: this.secret, wireVersion: WIRE_VERSION, ...hello },
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 50,
      reconnectionDelayMax: 50,
    });
    const codec = new RoomFrameCodec();
    this.socket.on('connect', () => ([this.messages, this.frames] = [[], []]));
    this.socket.on('frame', (bytes: Uint8Array) => this.frames.push(...codec.read(bytes)));
    this.socket.on('message', (message: ConsoleMessage) => {
      this.messages.push(message);
      if (message.type === 'egg' && this.obliging) this.report(message.missionId);
    });
    onTestFinished(() => void this.socket.close());
  }

  /** A new screen that has been accepted as a station. */
  static async paired(
    venue: TestConsole,
    choices: Partial<StationAccept> = {},
  ): Promise<TestScreen & Station> {
    const screen = new TestScreen(venue);
    return Object.assign(screen, await screen.pair(choices));
  }

  async pair(choices: Partial<StationAccept> = {}): Promise<Station> {
    const { code } = await this.hears('pair');
    return this.venue.must<Station>('POST stations', { code, ...choices });
  }

  /** Waits for a message of this type, and gives the latest. */
  hears<Type extends ConsoleMessage['type']>(type: Type): Promise<Message<Type>> {
    return eventually(() => {
      const message = this.messages.findLast((candidate) => candidate.type === type);
      expect(message, `a message of type ${type}`).toBeDefined();
      return message as Message<Type>;
    });
  }

  /** Waits for its latest orders to include these. */
  isOrdered(expected: Partial<Record<keyof Orders, unknown>>): Promise<void> {
    return eventually(async () =>
      expect((await this.hears('orders')).orders).toMatchObject(expected),
    );
  }

  report(missionId: number | null, changes: Partial<StationReport> = {}): void {
    const report: StationReport = {
      missionId,
      state: 'ready',
      fault: null,
      roundTripMs: 1,
      framesPerSecond: 60,
      audio: 'playing',
      eggRefused: false,
      eggSerial: this.messages.findLast((message) => message.type === 'egg')?.serial,
      controls: [],
      unplugged: [],
      onAir: null,
      review: null,
      version: null,
      isCalling: false,
    };
    this.socket.emit('message', { ...report, ...changes });
  }

  /** Calls one of a station's own routes, such as `POST seated`. */
  call<T = ApiError>(route: string, body?: unknown): Promise<Answer<T>> {
    const authorization = `Bearer ${this.secret}`;
    return this.venue.call<T>(route.replace(' ', ' station/'), body, { authorization });
  }

  join(): void {
    this.socket.emit('frame', new HostFrameCodec().write({ kind: 'join' }));
  }
}
