// The pod's other windows. It draws in them itself, so they cannot fall out of step with its view.
import type { DisplayName } from '@podbay/sim';
import { computed, shallowReactive, type ComputedRef } from 'vue';
import { MOUNT_ID, WINDOW_KINDS, windowNamed, type Greeting, type WindowName } from './kinds';

export interface OpenWindow {
  name: WindowName;
  window: Window;
  /** A window that is reloaded has a new one. */
  mount: HTMLElement;
  serial: number;
}

export const openWindows = shallowReactive(new Map<WindowName, OpenWindow>());
let lastSerial = 0;

const detached = computed(() =>
  [...openWindows.keys()].flatMap((name) => WINDOW_KINDS[name].displays),
);

export function useDetachedDisplays(): ComputedRef<DisplayName[]> {
  return detached;
}

/** False when the browser has blocked it. */
export function openWindow(name: WindowName): boolean {
  const { width, height } = WINDOW_KINDS[name].size;
  const slot = new URLSearchParams(location.search).get('slot');
  const features = `popup,width=${width},height=${height}`;
  return open(`/pod?window=${name}`, `${slot} ${name}`, features) !== null;
}

/** Takes on each window that greets the pod, for as long as both pages last. */
export function adoptWindows(): void {
  addEventListener('message', ({ origin, source, data }: MessageEvent<Greeting | null>) => {
    const name = windowNamed(data?.displayWindow);
    if (name && source && origin === location.origin) adopt(name, source as Window);
  });
  // A window outlives the pod's page, and would go on showing its last frame.
  addEventListener('pagehide', () => {
    for (const { mount } of openWindows.values()) mount.replaceChildren();
  });
}

function adopt(name: WindowName, window: Window): void {
  const mount = window.closed ? null : window.document.getElementById(MOUNT_ID);
  if (!mount || openWindows.has(name)) return;
  mount.replaceChildren();
  openWindows.set(name, { name, window, mount, serial: ++lastSerial });
  window.addEventListener('pagehide', () => openWindows.delete(name));
}
