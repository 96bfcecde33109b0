// Keeps the console's page holding the serial ports that staff chose, and no others.
// Electron forgets a grant when it ends, and its device handler is not asked about an adapter with
// no serial number. So the page is made to ask for each port again, and is answered with no chooser.
import type { SerialPort as ElectronPort } from 'electron';
import type { SerialPort } from '../shell/desktop';
import { namePorts, type NamedPort } from './port-names';

/** The page's `navigator.serial`. */
export interface PageSerial {
  countPorts(): Promise<number>;
  /** Leads to `answer`, and resolves whether or not that gives a port. */
  requestPort(): Promise<void>;
  forgetPorts(): Promise<void>;
}

type Chooser = (ports: SerialPort[]) => Promise<SerialPort | null>;

export class PortGrants {
  /** Electron's ids, by key. */
  private readonly granted = new Map<string, string>();
  private restoring: readonly string[] | null = null;
  private openChoosers = 0;

  /** For a page's request: the id of the port that it gets, or an empty one. */
  async answer(attached: ElectronPort[], choose: Chooser): Promise<string> {
    const ports = namePorts(attached);
    const port = this.restoring ? this.missing(ports) : await this.chosen(ports, choose);
    if (port) this.granted.set(port.key, port.portId);
    return port?.portId ?? '';
  }

  /** One step toward the page having the ports with these keys. */
  async restore(page: PageSerial, keys: readonly string[]): Promise<void> {
    if ([...this.granted.keys()].some((key) => !keys.includes(key))) {
      await page.forgetPorts();
      this.granted.clear();
    }
    if (keys.length === 0) return;
    const hasAll =
      keys.every((key) => this.granted.has(key)) && (await page.countPorts()) >= keys.length;
    // A second request would cancel the first.
    if (hasAll || this.restoring || this.openChoosers > 0) return;
    this.restoring = keys;
    await page.requestPort().finally(() => this.interrupt());
  }

  /** For a page that has gone, and so will never finish its request. */
  interrupt(): void {
    this.restoring = null;
  }

  private missing(ports: NamedPort[]): NamedPort | undefined {
    return ports.find(
      ({ key, portId }) => this.restoring?.includes(key) && this.granted.get(key) !== portId,
    );
  }

  private async chosen(ports: NamedPort[], choose: Chooser): Promise<NamedPort | undefined> {
    this.openChoosers++;
    const choice = await choose(ports.map(({ key, label }) => ({ key, label }))).finally(
      () => this.openChoosers--,
    );
    return ports.find(({ key }) => key === choice?.key);
  }
}
