// A stand-in for the parts of Electron that hold state, so that the driver's wiring can be tested.
// It knows only what Electron's documentation says, and proves nothing about Electron itself.
import type { BrowserWindowConstructorOptions, WindowOpenHandlerResponse } from 'electron';
import { EventEmitter } from 'node:events';

const ignore = (): void => undefined;

/** Emits an event that can be prevented, and says whether it was. */
export function isPrevented(on: EventEmitter, name: string, fields = {}, ...more: unknown[]) {
  let prevented = false;
  on.emit(name, { ...fields, preventDefault: () => (prevented = true) }, ...more);
  return prevented;
}

class Session extends EventEmitter {
  check: (contents: null, permission: string, origin: string) => boolean = () => true;
  protocol = { handle: ignore };
  setPermissionCheckHandler = (check: Session['check']) => (this.check = check);
  setPermissionRequestHandler = ignore;
  setCertificateVerifyProc = ignore;
  setSpellCheckerEnabled = ignore;
}

class WebContents extends EventEmitter {
  readonly mainFrame = { url: '' };
  readonly sent: unknown[] = [];
  readonly handlers = new Map<string, (event: object, ...args: unknown[]) => unknown>();
  readonly ipc = Object.assign(new EventEmitter(), {
    handle: this.handlers.set.bind(this.handlers),
  });
  open: (details: { url: string }) => WindowOpenHandlerResponse = () => ({ action: 'allow' });

  constructor(readonly session: Session) {
    super();
  }

  setWindowOpenHandler = (open: WebContents['open']) => (this.open = open);
  loadURL = async (url: string) => void (this.mainFrame.url = url);
  getURL = () => this.mainFrame.url;
  send = (_channel: string, value: unknown) => this.sent.push(value);
  isDestroyed = () => false;
  isCrashed = () => false;
}

export const windows: BrowserWindow[] = [];

export class BrowserWindow extends EventEmitter {
  readonly webContents: WebContents;
  private isGone = false;

  constructor(readonly options: BrowserWindowConstructorOptions = {}) {
    super();
    const own = options.webPreferences?.session as Session | undefined;
    this.webContents = new WebContents(own ?? session.defaultSession);
    windows.push(this);
    app.emit('web-contents-created', {}, this.webContents);
  }

  showInactive = ignore;
  focus = ignore;
  isDestroyed = () => this.isGone;

  destroy(): void {
    this.isGone = true;
    this.webContents.emit('destroyed');
    this.emit('closed');
  }
}

export const switches = new Map<string, string | undefined>();

export const app = Object.assign(new EventEmitter(), {
  commandLine: { appendSwitch: switches.set.bind(switches), hasSwitch: () => false },
  getAppPath: () => 'app',
  whenReady: async () => undefined,
  enableSandbox: ignore,
  disableDomainBlockingFor3DAPIs: ignore,
});
export const session = { defaultSession: new Session(), fromPartition: () => new Session() };
export const screen = new EventEmitter();
export const protocol = { registerSchemesAsPrivileged: ignore };
export const powerSaveBlocker = { start: ignore };
export const Menu = { setApplicationMenu: ignore };
