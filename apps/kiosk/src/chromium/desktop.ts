// The shell's desktop, made of one running browser.
import type { Protocol } from 'devtools-protocol';
import { isDeepStrictEqual } from 'node:util';
import type { Monitor } from '../layout';
import type { Bounds, Desktop, PanelEvents, StationEvents, Trust } from '../shell/desktop';
import type { DevTools, Session } from './devtools';
import { Panel } from './panel';
import { Station } from './station';
import { framing, type Target } from './window';

/** The protocol has no event for a change of monitors. */
const MONITORS_POLL_MS = 2000;

/** For a browser too old to list its monitors. Its windows fill the first, whatever the size. */
const ONLY_MONITOR: Monitor = {
  id: null,
  label: '',
  bounds: { x: 0, y: 0, width: 1280, height: 720 },
  isPrimary: true,
};

export class ChromiumDesktop implements Desktop {
  private readonly browser: Session;
  /** Pages that nothing opened, and that have not been claimed. */
  private readonly unclaimed = new Map<string, Target>();
  private readonly stations = new Map<string, Station>();
  private creating = 0;

  private constructor(
    private readonly devTools: DevTools,
    readonly trust: Trust | null,
    private readonly pagesDir: string,
  ) {
    this.browser = devTools.browser;
  }

  static async open(devTools: DevTools, trust: Trust | null, pagesDir: string): Promise<Desktop> {
    const desktop = new ChromiumDesktop(devTools, trust, pagesDir);
    const { browser } = devTools;
    browser.on('Target.attachedToTarget', (event) => desktop.receive(event));
    await browser.tell('Browser.setDownloadBehavior', { behavior: 'deny' });
    await browser.tell('Target.setAutoAttach', {
      autoAttach: true,
      waitForDebuggerOnStart: true,
      flatten: true,
      filter: [{ type: 'page' }],
    });
    return desktop;
  }

  async monitors(): Promise<Monitor[]> {
    const answer = await this.browser.send('Emulation.getScreenInfos').catch(() => null);
    return answer?.screenInfos.map(monitorOf) ?? [ONLY_MONITOR];
  }

  onMonitorsChange(listener: () => void): () => void {
    let known: Monitor[] | undefined;
    const look = async (): Promise<void> => {
      const monitors = await this.monitors();
      if (!isDeepStrictEqual(monitors, known)) listener();
      known = monitors;
    };
    const timer = setInterval(() => void look(), MONITORS_POLL_MS);
    return () => clearInterval(timer);
  }

  async openStation(bounds: Bounds, events: StationEvents): Promise<Station> {
    const target = await this.create(bounds);
    const station = await Station.open(target, events);
    this.stations.set(target.id, station);
    void station.gone.then(() => this.stations.delete(target.id));
    return station;
  }

  async openPanel(bounds: Bounds, events: PanelEvents): Promise<Panel> {
    const panel = await Panel.open(await this.create(bounds), events, this.pagesDir);
    panel.focus();
    return panel;
  }

  private async create(bounds: Bounds): Promise<Target> {
    this.creating++;
    try {
      const { targetId } = await this.browser.send('Target.createTarget', {
        url: 'about:blank',
        newWindow: true,
        ...framing(bounds),
        windowState: 'fullscreen',
      });
      // The browser announces a page before it answers.
      const target = this.unclaimed.get(targetId);
      if (!target) throw new Error('the browser did not open a window');
      this.unclaimed.delete(targetId);
      return target;
    } finally {
      this.creating--;
      this.closeStrays();
    }
  }

  private receive({ sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent): void {
    const { targetId: id, openerId = '' } = targetInfo;
    const target = { id, page: this.devTools.session(sessionId), browser: this.browser };
    const opener = this.stations.get(openerId);
    if (opener) return opener.adopt(target);
    this.unclaimed.set(id, target);
    this.closeStrays();
  }

  /** Such as a new tab, or the browser's help, should a key ever get past the guard. */
  private closeStrays(): void {
    if (this.creating > 0) return;
    for (const { id, page } of this.unclaimed.values()) {
      // Whatever opened it waits until it has been let go.
      void page.tell('Runtime.runIfWaitingForDebugger');
      void this.browser.tell('Target.closeTarget', { targetId: id });
    }
    this.unclaimed.clear();
  }
}

function monitorOf(screen: Protocol.Emulation.ScreenInfo): Monitor {
  const { id, label, left, top, width, height, isPrimary } = screen;
  return { id, label, bounds: { x: left, y: top, width, height }, isPrimary };
}
