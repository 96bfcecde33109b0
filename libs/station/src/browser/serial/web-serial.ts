// The little of Web Serial that is used, and how a port is known again after a reload or a replug.
import type { PortId } from '@podbay/formats';

export interface SerialPort {
  /** Replaced after a line error, such as a framing one. Null once the port has gone. */
  readonly readable: ReadableStream<Uint8Array> | null;
  readonly writable: WritableStream<Uint8Array> | null;
  getInfo(): Omit<PortId, 'index'>;
  open(options: { baudRate: number }): Promise<void>;
  setSignals(signals: { dataTerminalReady: boolean }): Promise<void>;
  close(): Promise<void>;
}

export interface Serial {
  /** Those that have been chosen before, and are plugged in. */
  getPorts(): Promise<SerialPort[]>;
  requestPort(): Promise<SerialPort>;
}

export function webSerial(): Serial | undefined {
  return (navigator as { serial?: Serial }).serial;
}

export function idOf(port: SerialPort, ports: SerialPort[]): PortId {
  const { usbVendorId, usbProductId } = port.getInfo();
  const index = ports.filter((other) => isSameModel(other.getInfo(), port.getInfo())).indexOf(port);
  return { usbVendorId, usbProductId, index };
}

/**
 * Adapters of one model differ only in their order, which shifts when one is unplugged. So a line
 * never takes the port that its neighbour has, nor a lone one that may be its neighbour's.
 */
export function findPort(
  id: PortId,
  ports: SerialPort[],
  neighbour: { id: PortId | null; port: SerialPort | null },
): SerialPort | undefined {
  const twins = ports.filter((port) => isSameModel(port.getInfo(), id));
  const free = twins.filter((port) => port !== neighbour.port);
  if (neighbour.id && isSameModel(neighbour.id, id) && twins.length < 2) return undefined;
  return free.length === 1 ? free[0] : free.find((port) => port === twins[id.index]);
}

export function describePort({ usbVendorId, usbProductId, index }: PortId): string {
  if (usbVendorId === undefined) return `Serial port ${index + 1}`;
  const hex = (id = 0): string => id.toString(16).padStart(4, '0');
  return `USB ${hex(usbVendorId)}:${hex(usbProductId)}${index > 0 ? ` #${index + 1}` : ''}`;
}

function isSameModel(a: Omit<PortId, 'index'>, b: Omit<PortId, 'index'>): boolean {
  return a.usbVendorId === b.usbVendorId && a.usbProductId === b.usbProductId;
}
