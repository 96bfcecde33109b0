// Connects Electron's serial chooser, and a page's Web Serial, to the ports that staff have chosen.
import type { SerialPort, WebContents } from 'electron';
import type { StationEvents } from '../shell/desktop';
import { PortGrants, type PageSerial } from './port-grants';

/** Two ports are back well within the time that a pod gives its board to answer. */
const RESTORE_INTERVAL_MS = 2000;

/** Electron's grants outlast a window, so this does too. */
const grants = new PortGrants();

export function keepPortsGranted(contents: WebContents, events: StationEvents): void {
  const { session } = contents;
  const select = (
    event: Electron.Event,
    ports: SerialPort[],
    asker: WebContents,
    give: (portId: string) => void,
  ): void => {
    if (asker !== contents) return;
    event.preventDefault();
    grants
      .answer(ports, (choices) => events.choosePort(contents.getURL(), choices))
      .then(give, () => give(''));
  };
  const restore = (): void => {
    const url = contents.getURL();
    if (contents.isLoading() || !events.mayUse('serial', url)) return;
    // A page that goes in the middle of it leaves the work to the next.
    grants.restore(serialOf(contents), events.grantedPortKeys(url)).catch(() => undefined);
  };

  session.on('select-serial-port', select);
  const timer = setInterval(restore, RESTORE_INTERVAL_MS);
  contents.on('did-navigate', () => grants.interrupt());
  contents.once('destroyed', () => {
    clearInterval(timer);
    session.off('select-serial-port', select);
  });
}

function serialOf({ mainFrame }: WebContents): PageSerial {
  const run = <Result>(script: string, isGesture = false): Promise<Result> =>
    mainFrame.executeJavaScript(`navigator.serial.${script}`, isGesture) as Promise<Result>;
  return {
    countPorts: () => run('getPorts().then((ports) => ports.length)'),
    requestPort: () => run('requestPort().then(() => {}, () => {})', true),
    forgetPorts: () => run('getPorts().then((ports) => Promise.all(ports.map((p) => p.forget())))'),
  };
}
