// One serial line: a port that is open, with a device's session on it, until it goes or is closed.
import { shallowRef } from 'vue';
import type { SerialPort } from './web-serial';

/** What a session may do to its port. It all happens in order, and a failure closes the line. */
export interface Wire {
  write(bytes: Uint8Array): void;
  setDtr(isHigh: boolean): void;
}

/** A device's use of a line, for as long as that is open. */
export interface Session {
  receive?(bytes: Uint8Array): void;
  end(): void;
}

export class SerialLine {
  readonly isOpen = shallowRef(false);
  /** Why its port could not be opened or written to, the last time that it was tried. */
  readonly fault = shallowRef<string | null>(null);
  /** From when it starts to open until it has closed. */
  port: SerialPort | null = null;
  private reader: ReadableStreamDefaultReader<Uint8Array> | null = null;
  private isClosing = false;
  private closed = Promise.resolve();

  constructor(private readonly startSession: (wire: Wire) => Session) {}

  open(port: SerialPort, baudRate: number): void {
    this.port = port;
    this.isClosing = false;
    this.closed = this.run(port, baudRate)
      .catch((error: unknown) => this.fail(error))
      .finally(() => (this.port = null));
  }

  close(): Promise<void> {
    this.isClosing = true;
    // It refuses only if the port has already gone.
    this.reader?.cancel().catch(() => undefined);
    return this.closed;
  }

  private async run(port: SerialPort, baudRate: number): Promise<void> {
    await port.open({ baudRate });
    const writer = port.writable?.getWriter();
    let queue: Promise<unknown> = Promise.resolve();
    const inTurn = (act: () => Promise<void> | undefined): void => {
      queue = queue.then(act).catch((error: unknown) => this.fail(error));
    };
    const session = this.startSession({
      write: (bytes) => inTurn(() => writer?.write(bytes)),
      setDtr: (isHigh) => inTurn(() => port.setSignals({ dataTerminalReady: isHigh })),
    });
    this.fault.value = null;
    this.isOpen.value = true;
    try {
      await this.listen(port, session);
    } finally {
      this.isOpen.value = false;
      session.end();
      await queue;
      writer?.releaseLock();
      await port.close();
    }
  }

  /** A line that is only written to is read as well, since that is how an unplugging shows. */
  private async listen(port: SerialPort, session: Session): Promise<void> {
    let spent: SerialPort['readable'] = null;
    // After noise the port has a new stream, and after an unplugging it has none.
    while (port.readable && port.readable !== spent && !this.isClosing) {
      spent = port.readable;
      const reader = (this.reader = spent.getReader());
      for (;;) {
        const chunk = await reader.read().catch(() => null);
        if (!chunk || chunk.done) break;
        session.receive?.(chunk.value);
      }
      reader.releaseLock();
    }
  }

  private fail(error: unknown): void {
    this.fault.value = error instanceof Error ? error.message : String(error);
    void this.close();
  }
}
