// Runs before every page, in a world of its own. A page gets two functions, and nothing of Electron's.
import type { KioskBridge } from '@podbay/station/kiosk';
import { contextBridge, ipcRenderer } from 'electron';
import type { ShellBridge } from '../shell/bridge';
import { guardPage } from '../shell/guard';
import { judgeKey } from '../shell/keys';
import { CHANNELS, PAGES_SCHEME } from './channels';

function follow<Value>(channel: string, listener: (value: Value) => void): void {
  // The event is kept back, since it leads to `ipcRenderer`.
  ipcRenderer.on(channel, (_event, value: Value) => listener(value));
  ipcRenderer.send(channel);
}

if (location.protocol === `${PAGES_SCHEME}:`) {
  contextBridge.exposeInMainWorld('podbayShell', {
    onView: (listener) => follow(CHANNELS.view, listener),
    request: (request) => ipcRenderer.send(CHANNELS.request, request),
  } satisfies ShellBridge);
} else {
  contextBridge.exposeInMainWorld('podbayKiosk', {
    onDisplays: (listener) => follow(CHANNELS.displays, listener),
    print: (paper) => ipcRenderer.invoke(CHANNELS.print, paper),
  } satisfies KioskBridge);
}

// A popup's first document is a blank that is thrown away. The main process takes the staff key.
addEventListener('DOMContentLoaded', () => guardPage(judgeKey, () => undefined));

// A file dialog would be a way out.
addEventListener(
  'click',
  (event) => {
    if (event.target instanceof HTMLInputElement && event.target.type === 'file')
      event.preventDefault();
  },
  true,
);
