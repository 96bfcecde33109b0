// A `Desktop` for tests, whose windows are records of what was done to them.
import type { Monitor } from '../layout';
import type { ShellView } from './bridge';
import type * as Real from './desktop';

export function monitorAt(x: number): Monitor {
  const bounds = { x, y: 0, width: 800, height: 600 };
  return { id: `id-${x}`, label: `Monitor at ${x}`, bounds, isPrimary: x === 0 };
}

export class FakeWindow implements Real.DesktopWindow {
  onGone: (() => void) | undefined;

  constructor(
    readonly desktop: FakeDesktop,
    public bounds: Real.Bounds,
    readonly opener?: FakeWindow,
  ) {
    desktop.windows.add(this);
    this.focus();
  }

  place(bounds: Real.Bounds): void {
    this.bounds = bounds;
  }

  focus(): void {
    this.desktop.focused = this;
  }

  async close(): Promise<void> {
    const { windows } = this.desktop;
    for (const window of windows) if (window.opener === this) await window.close();
    if (windows.delete(this)) this.onGone?.();
    this.desktop.wasBare ||= windows.size === 0;
  }
}

export class FakePanel extends FakeWindow implements Real.PanelWindow {
  view: ShellView | undefined;

  constructor(
    desktop: FakeDesktop,
    bounds: Real.Bounds,
    readonly events: Real.PanelEvents,
  ) {
    super(desktop, bounds);
  }

  show(view: ShellView): void {
    this.view = view;
  }
}

export class FakeStation extends FakeWindow implements Real.StationWindow {
  url = '';
  isHung = false;
  /** Like a pod, it opens whichever of those asked for are not open. */
  readonly displays = new Map<string, FakeWindow>();
  private wanted: readonly string[] = [];

  constructor(
    desktop: FakeDesktop,
    bounds: Real.Bounds,
    readonly events: Real.StationEvents,
  ) {
    super(desktop, bounds);
  }

  async load(url: string): Promise<void> {
    await this.desktop.load(url);
    this.url = url;
    this.askForDisplays(this.wanted);
  }

  ping(): Promise<void> {
    return new Promise((resolve) => this.isHung || resolve());
  }

  askForDisplays(names: readonly string[]): void {
    this.wanted = names;
    if (this.url) for (const name of names) if (!this.displays.has(name)) this.openDisplay(name);
  }

  private openDisplay(name: string): void {
    const { href } = new URL(`/pod?window=${name}`, this.url);
    const bounds = this.events.boundsForPopup(href);
    if (!bounds) return;
    const popup = new FakeWindow(this.desktop, bounds, this);
    const onGone = this.events.onPopup(href, popup);
    this.displays.set(name, popup);
    popup.onGone = () => {
      this.displays.delete(name);
      onGone();
    };
  }
}

export class FakeDesktop implements Real.Desktop {
  readonly windows = new Set<FakeWindow>();
  focused: FakeWindow | undefined;
  /** Whether a customer could ever have seen what is behind the kiosk. */
  wasBare = false;
  onChange: (() => void) | undefined;
  load: (url: string) => Promise<void> = () => Promise.resolve();

  constructor(
    readonly trust: Real.Trust | null,
    private readonly attached: () => Monitor[],
  ) {}

  get panels(): FakePanel[] {
    return this.ownWindows.filter(({ view }) => view?.page !== 'cover');
  }

  get covers(): FakePanel[] {
    return this.ownWindows.filter(({ view }) => view?.page === 'cover');
  }

  private get ownWindows(): FakePanel[] {
    return [...this.windows].filter((window) => window instanceof FakePanel);
  }

  get stations(): FakeStation[] {
    return [...this.windows].filter((window) => window instanceof FakeStation);
  }

  async monitors(): Promise<Monitor[]> {
    return this.attached();
  }

  onMonitorsChange(listener: () => void): () => void {
    this.onChange = listener;
    return () => (this.onChange = undefined);
  }

  async openStation(bounds: Real.Bounds, events: Real.StationEvents): Promise<FakeStation> {
    return new FakeStation(this, bounds, events);
  }

  async openPanel(bounds: Real.Bounds, events: Real.PanelEvents): Promise<FakePanel> {
    return new FakePanel(this, bounds, events);
  }
}
