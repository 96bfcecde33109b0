// What the shell needs of the machine. Electron and Chromium each implement it, and decide nothing.
import type { Monitor } from '../layout';
import type { ShellView } from './bridge';

export type Bounds = Monitor['bounds'];

/** The console that a browser is started for. Both go on its command line, so a change is a relaunch. */
export interface Trust {
  /** To be treated as secure. */
  origin: string;
  /** The base64 SHA-256 of the public key (SPKI) of a certificate that staff have accepted. */
  keyHash: string | null;
}

export interface Desktop {
  /** What `startingTrust` gave as this browser was started. */
  readonly trust: Trust | null;
  monitors(): Promise<Monitor[]>;
  /** Returns what stops it. It may be called when nothing has changed. */
  onMonitorsChange(listener: () => void): () => void;
  /** For a console's page: blank, and filling the monitor. The shell keeps at most one. */
  openStation(bounds: Bounds, events: StationEvents): Promise<StationWindow>;
  /** For one of the shell's own pages: filling the monitor, over any station, and with the focus. */
  openPanel(bounds: Bounds, events: PanelEvents): Promise<PanelWindow>;
}

/** No method rejects or throws for a window that has gone. */
export interface DesktopWindow {
  /** Fills the monitor that has these bounds. */
  place(bounds: Bounds): void;
  focus(): void;
  /** Even if its page hangs. It closes the windows that it opened, too. */
  close(): Promise<void>;
}

export interface StationWindow extends DesktopWindow {
  /** Rejects if the page cannot be had, or its status is 400 or more. */
  load(url: string): Promise<void>;
  /** Resolves once the page's main thread has run a script, so never while it hangs. */
  ping(): Promise<void>;
  /** The display windows that a pod should have open. Each later page in this window is told too. */
  askForDisplays(names: readonly string[]): void;
}

export interface PanelWindow extends DesktopWindow {
  /** The page is given the latest view as soon as it can listen. */
  show(view: ShellView): void;
}

export interface WindowEvents {
  /** Drivers run `guardPage` in every page, and apply `judgeKey` before the page where they can. */
  onStaffKey(): void;
  /** It crashed, was closed by other than `close`, or landed on an error page after `load`. */
  onLost(reason: string): void;
}

export interface PanelEvents extends WindowEvents {
  /** Unchecked. Only a panel's own page may reach this. A panel never navigates or opens a window. */
  onRequest(request: unknown): void;
}

/** These speak for the windows that the station opens too, but one of those closing is no loss. */
export interface StationEvents extends WindowEvents {
  /** For a navigation or a redirect, in any frame. */
  mayNavigate(url: string): boolean;
  /** Where a window that the page opens belongs. Null refuses it. */
  boundsForPopup(url: string): Bounds | null;
  /** One that was allowed has opened, as the page's child. Returns what to call when it has gone. */
  onPopup(url: string, popup: DesktopWindow): () => void;
  /** `permission` is Electron's name for it, or `print` for the bridge. `url` is who asks. */
  mayUse(permission: string, url: string): boolean;
  /** For a driver with no chooser of its own. Resolves with the port that staff pick, if any. */
  choosePort(url: string, ports: SerialPort[]): Promise<SerialPort | null>;
  /** Those that staff have picked before. None for a page that is not the console's. */
  grantedPortKeys(url: string): string[];
}

export interface SerialPort {
  /** The same for this port after a reboot. */
  key: string;
  label: string;
}

export interface ShellOptions {
  /** The folder of this kiosk's settings. The driver keeps its browser's profile under it. */
  dataDir: string;
  /** As it was typed. With none, the console is the one in the settings, or is looked for. */
  url?: string;
  /** The program and arguments that start this kiosk again, with no URL. For starting at login. */
  command: readonly string[];
  /** Ends the shell, as the staff menu's Quit does. */
  signal?: AbortSignal;
  log(line: string): void;
}

/** After `relaunch`, the driver starts its browser and the shell again, with no `url`. */
export type Ending = 'quit' | 'relaunch';
