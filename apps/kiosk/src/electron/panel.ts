// The window of one of the shell's own pages. Its session is not the station's, and keeps nothing.
import { app, BrowserWindow, type Session } from 'electron';
import { join } from 'node:path';
import { readPageFile } from '../page-files';
import type { ShellView } from '../shell/bridge';
import type { Bounds, PanelEvents, PanelWindow } from '../shell/desktop';
import { CHANNELS, PAGES_SCHEME } from './channels';
import { feed, senderOf } from './feed';
import { manage, windowOptions } from './window';

const PAGE_URL = `${PAGES_SCHEME}://kiosk/index.html`;
const isOwnPage = (url: string): boolean => url === PAGE_URL;

export function openPanel(session: Session, bounds: Bounds, events: PanelEvents): PanelWindow {
  const window = new BrowserWindow({ ...windowOptions(bounds, session), alwaysOnTop: true });
  const contents = window.webContents;
  const managed = manage(window, events);
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.ipc.on(CHANNELS.request, (event, request: unknown) => {
    if (isOwnPage(senderOf(event))) events.onRequest(request);
  });
  // A failure reaches `onLost`.
  contents.loadURL(PAGE_URL).catch(() => undefined);
  managed.focus();
  return { ...managed, show: feed<ShellView>(contents, CHANNELS.view, isOwnPage) };
}

export async function servePage({ url }: Request): Promise<Response> {
  const file = await readPageFile(join(app.getAppPath(), 'pages'), url);
  if (!file) return new Response(null, { status: 404 });
  return new Response(file.body, { headers: { 'content-type': file.type } });
}
