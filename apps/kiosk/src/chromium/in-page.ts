// What takes the place of Electron's preload. Each function runs in a page, from its source, so it
// uses nothing outside itself. A page speaks through a DevTools binding, and hears by DOM events.
import type { KioskBridge, PrintResult } from '@podbay/station/kiosk';
import type { ShellBridge, ShellView } from '../shell/bridge';
import { guardPage } from '../shell/guard';
import { judgeKey } from '../shell/keys';

/** The guard has a world of its own, so that a page can neither undo it nor press the staff key. */
export const GUARD_WORLD = 'podbay-guard';
export const STAFF_KEY_BINDING = 'podbayStaffKey';
export const BRIDGE_BINDING = 'podbaySend';

type Send = (message: object) => void;
type Listen = <Detail>(topic: string, listener: (detail: Detail) => void) => void;

/** The browser drops the lock whenever the page is hidden. */
function stayAwake(): void {
  const hold = (): void => {
    if (isSecureContext && !document.hidden) navigator.wakeLock.request().catch(() => undefined);
  };
  document.addEventListener('visibilitychange', hold);
  hold();
}

function shellBridge(send: Send, listen: Listen): ShellBridge {
  return {
    onView(listener) {
      listen<ShellView>('latest', listener);
      send({ type: 'listen' });
    },
    request: (request) => send({ type: 'request', request }),
  };
}

function kioskBridge(send: Send, listen: Listen): KioskBridge {
  let lastJob = 0;
  return {
    onDisplays(listener) {
      listen<string[]>('latest', listener);
      send({ type: 'listen' });
    },
    print: (paper) =>
      new Promise((resolve) => {
        listen<PrintResult>(`printed-${++lastJob}`, resolve);
        send({ type: 'print', paper, job: lastJob });
      }),
  };
}

function expose(name: string, binding: string, make: (send: Send, listen: Listen) => object): void {
  if (window !== top) return;
  const bridge = make(
    (message) => (Reflect.get(window, binding) as (text: string) => void)(JSON.stringify(message)),
    (topic, listener) =>
      addEventListener(`podbay:${topic}`, (event) =>
        listener((event as CustomEvent<never>).detail),
      ),
  );
  Object.defineProperty(window, name, { value: Object.freeze(bridge) });
}

const exposing = (name: string, make: typeof shellBridge | typeof kioskBridge): string =>
  `(${String(expose)})('${name}', '${BRIDGE_BINDING}', ${String(make)})`;

export const GUARD_SCRIPT = `
  (${String(guardPage)})(${String(judgeKey)}, () => ${STAFF_KEY_BINDING}(''));
  (${String(stayAwake)})();`;
export const PANEL_SCRIPT = exposing('podbayShell', shellBridge);
export const STATION_SCRIPT = exposing('podbayKiosk', kioskBridge);

export function announcement(topic: string, detail: unknown): string {
  return `dispatchEvent(new CustomEvent('podbay:${topic}', ${JSON.stringify({ detail })}))`;
}
