// The pod's other windows. It draws in them itself, so they cannot fall out of step with its view.
import type { DisplayName } from '@podbay/sim';
import { windowNamed, type WindowName } from '@podbay/station/kiosk';
import { computed, shallowReactive, type ComputedRef } from 'vue';
import { displaysIn, MOUNT_ID, sizeOf, type Greeting } from './kinds';

const SWEEP_INTERVAL_MS = 500;

export interface OpenWindow {
  name: WindowName;
  window: Window;
  /** A window that is reloaded has a new one. */
  mount: HTMLElement;
  serial: number;
}

export const openWindows = shallowReactive(new Map<WindowName, OpenWindow>());
let lastSerial = 0;

const detached = computed(() => [...openWindows.keys()].flatMap(displaysIn));

export function useDetachedDisplays(): ComputedRef<DisplayName[]> {
  return detached;
}

/** Null when the browser has blocked it. */
export function openWindow(name: WindowName): Window | null {
  const { width, height } = sizeOf(name);
  const slot = new URLSearchParams(location.search).get('slot');
  const features = `popup,width=${width},height=${height}`;
  return open(`/pod?window=${name}`, `${slot} ${name}`, features);
}

/** Takes on each window that greets the pod, for as long as both pages last. */
export function adoptWindows(): void {
  addEventListener('message', ({ origin, source, data }: MessageEvent<Greeting | null>) => {
    const name = windowNamed(data?.displayWindow);
    if (name && source && origin === location.origin) adopt(name, source as Window);
  });
  setInterval(forgetClosed, SWEEP_INTERVAL_MS);
  // A window outlives the pod's page, and would go on showing its last frame.
  addEventListener('pagehide', () => {
    for (const { mount } of openWindows.values()) mount.replaceChildren();
  });
}

/** A window that has crashed, or that a kiosk has destroyed, sends no `pagehide`. */
function forgetClosed(): void {
  for (const { name, window } of openWindows.values()) if (window.closed) openWindows.delete(name);
}

function adopt(name: WindowName, window: Window): void {
  forgetClosed();
  const mount = window.closed ? null : window.document.getElementById(MOUNT_ID);
  if (!mount || openWindows.has(name)) return;
  mount.replaceChildren();
  openWindows.set(name, { name, window, mount, serial: ++lastSerial });
  window.addEventListener('pagehide', () => {
    if (openWindows.get(name)?.mount === mount) openWindows.delete(name);
  });
}
