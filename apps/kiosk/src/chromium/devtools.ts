// Chromium's DevTools protocol over a pair of pipes: JSON messages, each ended by a zero byte.
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping';
import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

interface Call {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The conversation with the browser itself, or with one of its pages. */
export class Session {
  private readonly events = new EventEmitter();
  private readonly calls = new Map<number, Call>();
  private lastId = 0;
  private hasEnded = false;

  constructor(private readonly write: (message: Message) => void) {}

  /** Rejects if it is refused, or if the session ends first. */
  send<Method extends keyof Commands>(
    method: Method,
    ...[params]: Commands[Method]['paramsType']
  ): Promise<Commands[Method]['returnType']> {
    return new Promise((resolve, reject) => {
      if (this.hasEnded) throw new Error('it has closed');
      this.calls.set(++this.lastId, { resolve, reject });
      this.write({ id: this.lastId, method, params });
    });
  }

  /** For a command that fails only when its page has gone, which is reported in another way. */
  async tell<Method extends keyof Commands>(
    method: Method,
    ...params: Commands[Method]['paramsType']
  ): Promise<void> {
    await this.send(method, ...params).catch(() => undefined);
  }

  on<Name extends keyof Events>(name: Name, listener: (...event: Events[Name]) => void): void {
    this.events.on(name, listener as (...event: unknown[]) => void);
  }

  onEnd(listener: () => void): void {
    this.events.once('end', listener);
  }

  receive({ id = 0, method, params, result, error }: Message): void {
    if (method) this.events.emit(method, params);
    else if (error) this.calls.get(id)?.reject(new Error(error.message));
    else this.calls.get(id)?.resolve(result);
    this.calls.delete(id);
  }

  end(): void {
    this.hasEnded = true;
    for (const call of this.calls.values()) call.reject(new Error('it has closed'));
    this.calls.clear();
    this.events.emit('end');
  }
}

export class DevTools {
  readonly browser: Session;
  private readonly sessions = new Map<string | undefined, Session>();

  constructor(
    private readonly toBrowser: Writable,
    fromBrowser: Readable,
  ) {
    this.browser = this.session(undefined);
    this.browser.on('Target.detachedFromTarget', ({ sessionId }) => {
      this.sessions.get(sessionId)?.end();
      this.sessions.delete(sessionId);
    });

    let unfinished = '';
    fromBrowser.setEncoding('utf8').on('data', (text: string) => {
      const parts = (unfinished + text).split('\0');
      unfinished = parts.pop() ?? '';
      for (const part of parts) {
        const message = JSON.parse(part) as Message;
        this.sessions.get(message.sessionId)?.receive(message);
      }
    });
    // The browser's own session is the first to end, so its pages' ends are no surprise.
    fromBrowser.on('close', () => this.sessions.forEach((session) => session.end()));
    for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => fromBrowser.destroy());
  }

  /** Call it once, as the session is attached. */
  session(sessionId: string | undefined): Session {
    const session = new Session((message) =>
      this.toBrowser.write(`${JSON.stringify({ ...message, sessionId })}\0`),
    );
    this.sessions.set(sessionId, session);
    return session;
  }
}
