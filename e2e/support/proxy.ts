// A cable between a station and its console, on loopback, which can lag and fail as real ones do.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

/** `up` is toward the console, and `down` toward the station. */
type Direction = 'up' | 'down';

interface Line {
  up: Socket;
  down: Socket;
  /** Neither end hears any more of the other, not even that it has closed. */
  isHalfOpen: boolean;
}

export class Proxy {
  /** Dial this instead of the console. */
  url = '';
  /** How many connections have been made to it, whatever became of them. */
  calls = 0;
  /** How long what is sent now takes. As over TCP, nothing overtakes what went before it. */
  lagMs: ((direction: Direction) => number) | undefined;
  private readonly lines = new Set<Line>();
  private readonly stalled = new Set<Direction>();
  private newcomers: 'carried' | 'refused' | 'swallowed' = 'carried';
  private readonly server = createServer((socket) => this.accept(socket));

  private constructor(private readonly consolePort: number) {}

  /** Call `close` when done with it. */
  static async open(consoleUrl: string): Promise<Proxy> {
    const proxy = new Proxy(Number(new URL(consoleUrl).port));
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    proxy.url = `http://127.0.0.1:${(proxy.server.address() as AddressInfo).port}`;
    return proxy;
  }

  /** Both ends are told at once, and new connections are refused until `resume`. */
  cut(): void {
    this.newcomers = 'refused';
    for (const { up, down } of this.lines) for (const end of [up, down]) end.destroy();
  }

  /** Neither end is told. These connections never recover, nor do any made before `resume`. */
  blackHole(): void {
    this.newcomers = 'swallowed';
    for (const line of this.lines) line.isHalfOpen = true;
  }

  /** Only the station is told, and may dial again at once. The console's end is left open. */
  abandon(): void {
    for (const line of this.lines) {
      line.isHalfOpen = true;
      line.down.destroy();
    }
  }

  /** Nothing is lost: it waits, as TCP does, and arrives in a burst on `resume`. */
  stall(directions: Direction[] = ['up', 'down']): void {
    for (const direction of directions) this.stalled.add(direction);
    for (const line of this.lines) this.setFlow(line);
  }

  resume(): void {
    this.newcomers = 'carried';
    this.stalled.clear();
    for (const line of this.lines) this.setFlow(line);
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private accept(down: Socket): void {
    this.calls++;
    if (this.newcomers === 'refused') return void down.destroy();
    const up = connect(this.consolePort, '127.0.0.1');
    const line: Line = { up, down, isHalfOpen: this.newcomers === 'swallowed' };
    this.lines.add(line);
    this.join(line, down, up, 'up');
    this.join(line, up, down, 'down');
    this.setFlow(line);
  }

  private join(line: Line, from: Socket, to: Socket, direction: Direction): void {
    let earlier: Promise<unknown> = Promise.resolve();
    const carry = (arrive: () => unknown): void => {
      if (!this.lagMs) return void arrive();
      earlier = Promise.all([earlier, delay(this.lagMs(direction))]).then(arrive);
    };
    from.setNoDelay();
    from.on('data', (bytes) => carry(() => line.isHalfOpen || to.write(bytes)));
    // `close` follows every error.
    from.on('error', () => undefined);
    from.on('close', () => {
      if (to.destroyed) this.lines.delete(line);
      else if (!line.isHalfOpen) carry(() => to.destroySoon());
    });
  }

  private setFlow({ up, down }: Line): void {
    down[this.stalled.has('up') ? 'pause' : 'resume']();
    up[this.stalled.has('down') ? 'pause' : 'resume']();
  }
}
