// The window of a console's page, and the display windows that it opens.
import type { PrintResult } from '@podbay/station/kiosk';
import type { StationEvents, StationWindow } from '../shell/desktop';
import { BridgedWindow } from './bridged-window';
import type { Session } from './devtools';
import { announcement, STATION_SCRIPT } from './in-page';
import { printPage, type Paper } from './print';
import { BrowserWindow, type PausedRequest, type Target } from './window';

/** Only navigations are held. Nothing that a page fetches, and no packet, passes through here. */
const NAVIGATION = { resourceType: 'Document' } as const;
const LOADED = `document.readyState === 'complete' || new Promise((go) => addEventListener('load', go))`;
const FIRST_ERROR_STATUS = 400;
/** A popup that has asked for no page by then is a blank one. */
const POPUP_WAIT_MS = 10_000;

export class Station extends BridgedWindow<readonly string[]> implements StationWindow {
  private readonly popups = new Set<BrowserWindow>();
  /** Null until `load` has reached the page. */
  private url: string | null = null;
  private status = 0;

  private constructor(
    target: Target,
    private readonly events: StationEvents,
  ) {
    super(target, events);
  }

  static async open(target: Target, events: StationEvents): Promise<Station> {
    const station = new Station(target, events);
    station.bridge(STATION_SCRIPT, (message) => {
      if (message.type === 'print') void station.answerPrint(message.job, message.paper);
    });
    target.page.on('Fetch.requestPaused', (request) => station.judge(request));
    target.page.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId || station.url === null) return;
      if (events.mayNavigate(frame.url)) station.url = frame.url;
      else station.lose('its page would not load');
    });
    await station.start([NAVIGATION, { ...NAVIGATION, requestStage: 'Response' }]);
    return station;
  }

  async load(url: string): Promise<void> {
    [this.url, this.status] = [null, 0];
    const { errorText } = await this.page.send('Page.navigate', { url });
    if (this.status >= FIRST_ERROR_STATUS) throw new Error(`the console answered ${this.status}`);
    if (errorText) throw new Error(errorText);
    this.url = url;
    await this.page.tell('Runtime.evaluate', { expression: LOADED, awaitPromise: true });
  }

  ping(): Promise<void> {
    return this.run('0');
  }

  askForDisplays(names: readonly string[]): void {
    this.publish(names);
  }

  override async close(): Promise<void> {
    await Promise.all([super.close(), ...[...this.popups].map((popup) => popup.close())]);
  }

  /** Takes on a window that its page has opened. Its first request says what it is for. */
  adopt(target: Target): void {
    const { events } = this;
    const refuse = (): void => void popup.close();
    const popup = new BrowserWindow(target, { onStaffKey: events.onStaffKey, onLost: refuse });
    const blank = setTimeout(refuse, POPUP_WAIT_MS).unref();
    let isPlaced = false;
    target.page.on('Fetch.requestPaused', ({ requestId, request: { url } }) => {
      if (!isPlaced) {
        clearTimeout(blank);
        const bounds = events.boundsForPopup(url);
        if (!bounds) return refuse();
        isPlaced = true;
        popup.place(bounds);
        void popup.gone.then(events.onPopup(url, popup));
      }
      answer(target.page, requestId, events.mayNavigate(url));
    });
    target.page.on('Page.frameNavigated', ({ frame }) => frame.unreachableUrl && refuse());
    this.popups.add(popup);
    void popup.gone.then(() => this.popups.delete(popup));
    void popup.start([NAVIGATION]);
  }

  private judge({ requestId, request, frameId, responseStatusCode = 0 }: PausedRequest): void {
    if (frameId === this.target.id) this.status = responseStatusCode;
    if (frameId === this.target.id && responseStatusCode >= FIRST_ERROR_STATUS) {
      // That leaves an error page, which counts as a loss.
      void this.page.tell('Fetch.failRequest', { requestId, errorReason: 'Failed' });
    } else answer(this.page, requestId, this.events.mayNavigate(request.url));
  }

  private async answerPrint(job: number, paper: Paper): Promise<void> {
    const result: PrintResult = this.events.mayUse('print', this.url ?? '')
      ? await printPage(this.page, paper)
      : { isPrinted: false, reason: 'this page may not print' };
    await this.run(announcement(`printed-${job}`, result));
  }
}

/** An aborted navigation leaves the page as it was. */
function answer(page: Session, requestId: string, isAllowed: boolean): void {
  if (isAllowed) void page.tell('Fetch.continueRequest', { requestId });
  else void page.tell('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
}
