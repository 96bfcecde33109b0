// The window of a console's page, and the windows that it opens.
import { BrowserWindow, type WebContents } from 'electron';
import { EventEmitter, once } from 'node:events';
import type { Bounds, DesktopWindow, StationEvents, StationWindow } from '../shell/desktop';
import { CHANNELS } from './channels';
import { feed, senderOf } from './feed';
import { printPage } from './printing';
import { keepPortsGranted } from './serial';
import { manage, windowOptions } from './window';

export function openStation(bounds: Bounds, events: StationEvents): StationWindow {
  const window = new BrowserWindow(windowOptions(bounds));
  const contents = window.webContents;
  const popups = new Set<DesktopWindow>();
  const loading = new EventEmitter();
  const managed = manage(window, {
    onStaffKey: events.onStaffKey,
    onLost(reason) {
      if (loading.listenerCount('error') > 0) loading.emit('error', new Error(reason));
      else events.onLost(reason);
    },
  });
  contents.on('did-finish-load', () => loading.emit('loaded'));

  confine(contents, events);
  allowPopups(contents, events, popups);
  allowUse(contents, events);
  keepPortsGranted(contents, events);

  return {
    ...managed,
    askForDisplays: feed<readonly string[]>(contents, CHANNELS.displays, events.mayNavigate),
    async load(url) {
      if (window.isDestroyed()) return;
      // Its own promise would also reject for a page that moves on at once, as `/station` does.
      contents.loadURL(url).catch(() => undefined);
      await once(loading, 'loaded');
    },
    async ping() {
      if (!window.isDestroyed()) await contents.mainFrame.executeJavaScript('0');
    },
    async close() {
      await Promise.all([...popups, managed].map((each) => each.close()));
    },
  };
}

function confine(contents: WebContents, { mayNavigate }: StationEvents): void {
  const judge = (event: Electron.Event<{ url: string }>): void => {
    if (!mayNavigate(event.url)) event.preventDefault();
  };
  contents.on('will-frame-navigate', judge).on('will-redirect', judge);
}

function allowPopups(opener: WebContents, events: StationEvents, open: Set<DesktopWindow>): void {
  opener.setWindowOpenHandler(({ url }) => {
    const bounds = events.boundsForPopup(url);
    if (!bounds) return { action: 'deny' };
    return { action: 'allow', overrideBrowserWindowOptions: windowOptions(bounds) };
  });
  opener.on('did-create-window', (window, { url }) => {
    // One that fails is closed, and the shell has the pod open another.
    const onLost = (): void => void popup.close();
    const popup = manage(window, { onStaffKey: events.onStaffKey, onLost });
    confine(window.webContents, events);
    open.add(popup);
    window.once('closed', () => open.delete(popup));
    window.once('closed', events.onPopup(url, popup));
  });
}

function allowUse(contents: WebContents, { mayUse }: StationEvents): void {
  contents.session.setPermissionCheckHandler((_contents, permission, origin) =>
    mayUse(permission, origin),
  );
  contents.session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(mayUse(permission, requestingUrl)),
  );
  contents.ipc.handle(CHANNELS.print, (event, paper: unknown) => {
    if (!mayUse('print', senderOf(event))) throw new Error('This page may not print.');
    return printPage(contents, paper);
  });
}
