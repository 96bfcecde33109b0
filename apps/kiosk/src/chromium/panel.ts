// A window for one of the shell's own pages. Its requests are answered from disk, with no server.
import { readPageFile } from '../page-files';
import type { ShellView } from '../shell/bridge';
import type { PanelEvents, PanelWindow } from '../shell/desktop';
import { BridgedWindow } from './bridged-window';
import { PANEL_SCRIPT } from './in-page';
import type { PausedRequest, Target } from './window';

/** No such host can exist, and no other window is answered for it. */
const ORIGIN = 'https://kiosk.podbay.invalid';

export class Panel extends BridgedWindow<ShellView> implements PanelWindow {
  static async open(target: Target, events: PanelEvents, pagesDir: string): Promise<Panel> {
    const panel = new Panel(target, events);
    panel.bridge(PANEL_SCRIPT, (message) => {
      if (message.type === 'request') events.onRequest(message.request);
    });
    target.page.on('Fetch.requestPaused', (request) => void panel.serve(request, pagesDir));
    await panel.start([{ urlPattern: '*' }]);
    await target.page.tell('Page.navigate', { url: `${ORIGIN}/index.html` });
    return panel;
  }

  show(view: ShellView): void {
    this.publish(view);
  }

  private async serve({ requestId, request }: PausedRequest, pagesDir: string): Promise<void> {
    const isOurs = request.url.startsWith(`${ORIGIN}/`);
    const file = isOurs ? await readPageFile(pagesDir, request.url) : null;
    if (!file) return this.page.tell('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    await this.page.tell('Fetch.fulfillRequest', {
      requestId,
      responseCode: 200,
      responseHeaders: [{ name: 'content-type', value: file.type }],
      body: file.body.toString('base64'),
    });
  }
}
