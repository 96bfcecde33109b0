// Web Serial for a page, with a simulated RIO board on one port and a sign on another.
import type { Page } from 'playwright-core';
import { SimulatedBoard } from '@podbay/station/rio-testing';

interface MockPort {
  /** Null while it is closed. */
  baudRate: number | null;
  written: number[][];
  plug(isIn: boolean): void;
  /** A framing error, which ends the port's stream but not the port. */
  glitch(): void;
}

declare global {
  /** `picked` is what the browser's list will give. */
  var serialBench: { board: SimulatedBoard; rio: MockPort; sign: MockPort; picked: 'rio' | 'sign' };
}

export async function mockSerial(page: Page): Promise<void> {
  await page.addInitScript(`(${install})(${SimulatedBoard})`);
}

function install(Board: typeof SimulatedBoard): void {
  class Port implements MockPort {
    baudRate: number | null = null;
    written: number[][] = [];
    isIn = true;
    readable: ReadableStream<Uint8Array> | null = null;
    writable: WritableStream<Uint8Array> | null = null;
    source: ReadableStreamDefaultController<Uint8Array> | null = null;

    constructor(readonly name: string) {}

    /** The two adapters are of one model, as they are when bought together. */
    getInfo = () => ({ usbVendorId: 0x0403, usbProductId: 0x6001 });

    async open({ baudRate }: { baudRate: number }) {
      if (this.baudRate !== null) throw new Error('The port is already open.');
      this.baudRate = baudRate;
      this.listen();
      this.writable = new WritableStream({
        write: (bytes) => {
          this.written.push([...bytes]);
          if (this === rio) setTimeout(() => board.receive([...bytes]));
        },
      });
    }

    async close() {
      if (this.readable?.locked || this.writable?.locked) throw new Error('A stream is locked.');
      this.baudRate = this.readable = this.writable = this.source = null;
    }

    async setSignals({ dataTerminalReady }: { dataTerminalReady: boolean }) {
      if (this === rio) board.setDtr(dataTerminalReady);
    }

    plug(isIn: boolean) {
      this.isIn = isIn;
      this.source?.error(new DOMException('The device has been lost.', 'NetworkError'));
      this.readable = this.source = null;
    }

    glitch() {
      this.source?.error(new DOMException('Framing error', 'FramingError'));
      this.listen();
    }

    listen() {
      this.readable = new ReadableStream({
        start: (source) => void (this.source = source),
        cancel: () => void (this.source = null),
      });
    }
  }

  const [rio, sign] = [new Port('rio'), new Port('sign')];
  const board = new Board((bytes) => rio.source?.enqueue(Uint8Array.from(bytes)));
  globalThis.serialBench = { board, rio, sign, picked: 'rio' };
  const serial = {
    getPorts: async () =>
      [sign, rio].filter(({ name, isIn }) => isIn && localStorage.getItem(name)),
    requestPort: async () => {
      localStorage.setItem(serialBench.picked, 'granted');
      return serialBench[serialBench.picked];
    },
  };
  Object.defineProperty(navigator, 'serial', { value: serial });
}
