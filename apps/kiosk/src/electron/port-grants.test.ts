import type { SerialPort as ElectronPort } from 'electron';
import { expect, test } from 'vitest';
import type { SerialPort } from '../shell/desktop';
import { PortGrants, type PageSerial } from './port-grants';
import { namePorts } from './port-names';

type Adapter = Omit<ElectronPort, 'portId'>;

const BOARD = { portName: 'ttyUSB0', vendorId: '6790', productId: '29987', displayName: 'CH340' };
const SIGN = { portName: 'ttyUSB1', vendorId: '1027', productId: '24577', serialNumber: 'A1' };
const MODEM = { portName: 'ttyS0' };

/** As Electron does, it gives a port a new id, and so no grant, whenever it is plugged in. */
class Pc implements PageSerial {
  readonly grants = new PortGrants();
  attached: ElectronPort[] = [];
  requests = 0;
  private readonly granted = new Set<string>();
  private plugs = 0;

  constructor(...adapters: Adapter[]) {
    adapters.forEach((adapter) => this.plug(adapter));
  }

  get held(): string[] {
    return this.attached.filter(({ portId }) => this.granted.has(portId)).map((p) => p.portName);
  }

  plug(adapter: Adapter): void {
    this.attached.push({ ...adapter, portId: String(++this.plugs) });
  }

  async ask(choose: (ports: SerialPort[]) => Promise<SerialPort | null>): Promise<void> {
    this.requests++;
    this.granted.add(await this.grants.answer(this.attached, choose));
  }

  async settle(keys: string[]): Promise<string[]> {
    for (let step = 0; step < 4; step++) await this.grants.restore(this, keys);
    return this.held;
  }

  countPorts = async () => this.held.length;
  requestPort = () => this.ask(() => Promise.reject(new Error('Staff were asked.')));
  forgetPorts = async () => this.granted.clear();
}

const keysOf = (...adapters: Adapter[]) =>
  namePorts(new Pc(...adapters).attached).map((p) => p.key);

test('the page gets the port that staff pick, and none if they go back', async () => {
  const pc = new Pc(MODEM, BOARD, SIGN);
  await pc.ask(async () => null);
  expect(pc.held).toEqual([]);
  await pc.ask(async (ports) => ports.find(({ label }) => label === 'CH340 (ttyUSB0)'));
  expect(pc.held).toEqual(['ttyUSB0']);
});

test('after a reboot that renames them, it gets the chosen ports and stops asking', async () => {
  const pc = new Pc(MODEM, { ...SIGN, portName: 'ttyUSB0' }, { ...BOARD, portName: 'ttyUSB7' });
  expect(await pc.settle(keysOf(BOARD, SIGN))).toEqual(['ttyUSB0', 'ttyUSB7']);
  expect(pc.requests).toBe(2);
});

test('a port comes back when it is plugged in again', async () => {
  const [pc, keys] = [new Pc(SIGN, BOARD), keysOf(BOARD, SIGN)];
  await pc.settle(keys);
  pc.attached.pop();
  expect(await pc.settle(keys)).toEqual(['ttyUSB1']);
  pc.plug(BOARD);
  expect(await pc.settle(keys)).toEqual(['ttyUSB1', 'ttyUSB0']);
});

test('of two adapters that are alike, only the chosen one is granted', async () => {
  const twins = ['COM10', 'COM9'].map((portName) => ({ ...BOARD, portName }));
  expect(await new Pc(...twins).settle(keysOf(...twins).slice(1))).toEqual(['COM10']);
});

test('ports that staff forget are taken away', async () => {
  const pc = new Pc(BOARD, SIGN);
  await pc.settle(keysOf(BOARD, SIGN));
  expect(await pc.settle([])).toEqual([]);
});

test('nothing interrupts staff while they choose', async () => {
  const pc = new Pc(BOARD, SIGN);
  void pc.ask(() => new Promise(() => undefined));
  await pc.settle(keysOf(SIGN));
  expect(pc.requests).toBe(1);
});
