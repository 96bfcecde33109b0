// A window for one of the shell's own pages. Its requests are answered from disk, with no server.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { ShellView } from '../shell/bridge';
import type { PanelEvents, PanelWindow } from '../shell/desktop';
import { BridgedWindow } from './bridged-window';
import { PANEL_SCRIPT } from './in-page';
import type { PausedRequest, Target } from './window';

/** No such host can exist, and no other window is answered for it. */
const ORIGIN = 'https://kiosk.podbay.invalid';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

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
    // Parsing has removed every `..`, and nothing is decoded after it.
    const { origin, pathname } = new URL(request.url);
    const file = join(pagesDir, pathname);
    const body = origin === ORIGIN ? await readFile(file, 'base64').catch(() => null) : null;
    if (body === null) {
      return this.page.tell('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    }
    const type = CONTENT_TYPES[extname(file)] ?? 'application/octet-stream';
    await this.page.tell('Fetch.fulfillRequest', {
      requestId,
      responseCode: 200,
      responseHeaders: [{ name: 'content-type', value: type }],
      body,
    });
  }
}
