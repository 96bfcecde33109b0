// What every window of the kiosk is: sandboxed, filling its monitor, and with no way out.
import {
  app,
  type BrowserWindow,
  type BrowserWindowConstructorOptions,
  type Session,
} from 'electron';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Bounds, DesktopWindow, WindowEvents } from '../shell/desktop';
import { judgeKey } from '../shell/keys';

const PRELOAD = join(app.getAppPath(), 'preload.cjs');
const BACKGROUND = '#080c11';
/** A navigation gave way to another, or was refused. The page is still there. */
const ERR_ABORTED = -3;

export function windowOptions(bounds: Bounds, session?: Session): BrowserWindowConstructorOptions {
  return {
    ...bounds,
    kiosk: true,
    frame: false,
    show: false,
    backgroundColor: BACKGROUND,
    webPreferences: {
      ...(session && { session }),
      preload: PRELOAD,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      webviewTag: false,
      devTools: false,
      disableDialogs: true,
      navigateOnDragDrop: false,
      spellcheck: false,
      zoomMode: 'disabled',
      autoplayPolicy: 'no-user-gesture-required',
      backgroundThrottling: false,
    },
  };
}

/** Shows a window that was made with `windowOptions`, and reports on it until it is closed. */
export function manage(window: BrowserWindow, events: WindowEvents): DesktopWindow {
  let isClosing = false;
  lockIn(window, events.onStaffKey);
  onLoss(window, (reason) => isClosing || events.onLost(reason));
  window.showInactive();
  return {
    place(bounds) {
      if (window.isDestroyed() || isDeepStrictEqual(bounds, window.getBounds())) return;
      // A full screen cannot be moved.
      window.setKiosk(false);
      window.setBounds(bounds);
      window.setKiosk(true);
    },
    focus() {
      if (!window.isDestroyed()) window.focus();
    },
    async close() {
      isClosing = true;
      // It may be asked for in one of the window's own events, which Electron has yet to finish.
      await nextTurn();
      if (!window.isDestroyed()) window.destroy();
    },
  };
}

function lockIn(window: BrowserWindow, onStaffKey: () => void): void {
  window.on('close', (event) => event.preventDefault());
  window.on('minimize', () => window.restore());
  // This comes before the page is asked, so it works while the page hangs.
  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown') return;
    const { key, code, control: ctrlKey, alt: altKey, shift: shiftKey, meta: metaKey } = input;
    // After a press that is prevented here, Chromium drops every release until the next press, and
    // a pod would go on holding its keys. So the page's guard blocks the rest.
    if (judgeKey({ key, code, ctrlKey, altKey, shiftKey, metaKey }) !== 'staff') return;
    event.preventDefault();
    if (!input.isAutoRepeat) onStaffKey();
  });
}

function onLoss(window: BrowserWindow, lose: (reason: string) => void): void {
  window.on('closed', () => lose('Its window was closed.'));
  window.webContents
    .on('render-process-gone', (_event, { reason }) => lose(`The page has gone (${reason}).`))
    .on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
      if (isMainFrame && code !== ERR_ABORTED) lose(`The page did not load (${description}).`);
    })
    .on('did-navigate', (_event, _url, status) => {
      if (status >= 400) lose(`The console answered ${status}.`);
    });
}
