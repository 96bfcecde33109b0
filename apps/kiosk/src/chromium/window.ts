// What every window of the kiosk has in common: its guard, its place, and how it is lost.
import type { Protocol } from 'devtools-protocol';
import type { Bounds, DesktopWindow, WindowEvents } from '../shell/desktop';
import type { Session } from './devtools';
import { GUARD_SCRIPT, GUARD_WORLD, STAFF_KEY_BINDING } from './in-page';

/** A page that has been held before its first script. */
export interface Target {
  id: string;
  page: Session;
  browser: Session;
}

export type PausedRequest = Protocol.Fetch.RequestPausedEvent;

export const framing = ({ x, y, width, height }: Bounds): Protocol.Browser.Bounds => ({
  left: x,
  top: y,
  width,
  height,
});

export class BrowserWindow implements DesktopWindow {
  /** One queue for every window. Going full screen takes the keyboard, so `focus` waits its turn. */
  private static placing = Promise.resolve();
  readonly gone: Promise<void>;
  protected readonly page: Session;
  private isClosing = false;

  constructor(
    protected readonly target: Target,
    private readonly windowEvents: WindowEvents,
  ) {
    const { page } = target;
    this.page = page;
    this.gone = new Promise((resolve) => page.onEnd(resolve));
    page.onEnd(() => this.lose('its window was closed'));
    page.on('Inspector.targetCrashed', () => this.lose('its page crashed'));
    page.on('Runtime.bindingCalled', ({ name }) => {
      if (name === STAFF_KEY_BINDING) windowEvents.onStaffKey();
    });
    page.on('Page.javascriptDialogOpening', ({ type }) => {
      void page.tell('Page.handleJavaScriptDialog', { accept: type === 'beforeunload' });
    });
  }

  /** Lets the page run, guarded. Each request that fits a pattern waits for an answer. */
  async start(patterns: Protocol.Fetch.RequestPattern[]): Promise<void> {
    const { page } = this;
    // They are obeyed in order. A held page may answer none of them until the last.
    await Promise.all([
      page.tell('Page.enable'),
      page.tell('Runtime.enable'),
      page.tell('Runtime.addBinding', {
        name: STAFF_KEY_BINDING,
        executionContextName: GUARD_WORLD,
      }),
      page.tell('Page.addScriptToEvaluateOnNewDocument', {
        source: GUARD_SCRIPT,
        worldName: GUARD_WORLD,
        runImmediately: true,
      }),
      // The system's file dialog would be a way out.
      page.tell('Page.setInterceptFileChooserDialog', { enabled: true, cancel: true }),
      page.tell('Fetch.enable', { patterns }),
      page.tell('Runtime.runIfWaitingForDebugger'),
      // A blank page is white, and would flash in a dark cockpit.
      this.run(`if (document.URL === 'about:blank') document.bgColor = 'black'`),
    ]);
  }

  place(bounds: Bounds): void {
    BrowserWindow.placing = BrowserWindow.placing
      .then(() => this.fill(bounds))
      .catch(() => undefined);
  }

  focus(): void {
    const { browser, id } = this.target;
    void BrowserWindow.placing.then(() => browser.tell('Target.activateTarget', { targetId: id }));
  }

  async close(): Promise<void> {
    this.isClosing = true;
    await this.target.browser.tell('Target.closeTarget', { targetId: this.target.id });
    await this.gone;
  }

  protected run(expression: string): Promise<void> {
    return this.page.tell('Runtime.evaluate', { expression });
  }

  protected lose(reason: string): void {
    if (!this.isClosing) this.windowEvents.onLost(reason);
  }

  /** A window that is full screen cannot be moved, so it steps out for a moment. */
  private async fill(bounds: Bounds): Promise<void> {
    const { browser, id } = this.target;
    const { windowId, bounds: now } = await browser.send('Browser.getWindowForTarget', {
      targetId: id,
    });
    if (now.windowState === 'fullscreen' && now.left === bounds.x && now.top === bounds.y) return;
    const steps: Protocol.Browser.Bounds[] = [
      { windowState: 'normal' },
      framing(bounds),
      { windowState: 'fullscreen' },
    ];
    for (const step of steps) {
      await browser.send('Browser.setWindowBounds', { windowId, bounds: step });
    }
  }
}
