// The station's window and its pod's display windows, each kept on its own monitor.
import { isDeepStrictEqual } from 'node:util';
import type { Bounds, Desktop, DesktopWindow, SerialPort, StationWindow } from './desktop';
import { displayAt, isOnConsole, mayUse } from './rules';

const REOPEN_DELAY_MS = 1000;

export interface Places {
  main: Bounds;
  displays: ReadonlyMap<string, Bounds>;
}

export interface WindowsOwner {
  onStaffKey(): void;
  choosePort(ports: SerialPort[]): Promise<SerialPort | null>;
  grantedPortKeys(): string[];
  /** A new window has taken the keyboard. */
  onOpened(): void;
  /** A display's window has opened or gone. */
  onDisplaysChange(): void;
}

export class StationWindows {
  private main: StationWindow | undefined;
  private readonly displays = new Map<DesktopWindow, string | null>();
  private reopening: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly desktop: Desktop,
    private places: Places,
    private readonly owner: WindowsOwner,
  ) {}

  async open(origin: string, onLost: (reason: string) => void): Promise<StationWindow> {
    const { owner, places } = this;
    const mayUseSerial = (url: string): boolean => mayUse('serial', url, origin);
    this.main = await this.desktop.openStation(places.main, {
      onLost,
      onStaffKey: owner.onStaffKey,
      mayNavigate: (url) => isOnConsole(url, origin),
      mayUse: (permission, url) => mayUse(permission, url, origin),
      boundsForPopup: (url) => this.boundsOf(displayAt(url, origin)),
      onPopup: (url, popup) => this.adopt(popup, displayAt(url, origin)),
      choosePort: async (url, ports) => (mayUseSerial(url) ? owner.choosePort(ports) : null),
      grantedPortKeys: (url) => (mayUseSerial(url) ? owner.grantedPortKeys() : []),
    });
    if (this.places !== places) this.main.place(this.places.main);
    this.askForDisplays();
    owner.onOpened();
    return this.main;
  }

  async close(window: StationWindow): Promise<void> {
    this.main = undefined;
    this.displays.clear();
    clearTimeout(this.reopening);
    await window.close();
  }

  isOpen(display: string): boolean {
    return [...this.displays.values()].includes(display);
  }

  focus(): void {
    this.main?.focus();
  }

  /** Every window is placed afresh, since a system moves windows about as monitors come and go. */
  arrange(places: Places, haveMonitorsChanged: boolean): void {
    if (!haveMonitorsChanged && isDeepStrictEqual(places, this.places)) return;
    this.places = places;
    this.main?.place(places.main);
    this.askForDisplays();
    for (const [window, name] of this.displays) {
      const bounds = this.boundsOf(name);
      if (bounds) window.place(bounds);
      else void window.close();
    }
  }

  private boundsOf(display: string | null): Bounds | null {
    return this.places.displays.get(display ?? '') ?? null;
  }

  private askForDisplays(): void {
    this.main?.askForDisplays([...this.places.displays.keys()]);
  }

  private adopt(popup: DesktopWindow, name: string | null): () => void {
    // A pod that has reloaded may have lost track of the windows that it had.
    for (const [old, shown] of this.displays) if (shown === name) void old.close();
    this.displays.set(popup, name);
    if (!this.boundsOf(name)) void popup.close();
    this.owner.onOpened();
    this.owner.onDisplaysChange();
    return () => {
      if (!this.displays.delete(popup)) return;
      this.owner.onDisplaysChange();
      clearTimeout(this.reopening);
      this.reopening = setTimeout(() => this.askForDisplays(), REOPEN_DELAY_MS);
    };
  }
}
