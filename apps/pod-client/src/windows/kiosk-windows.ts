// Opens the windows that a kiosk asks for. The kiosk places them, and closes them again.
import { windowNamed, type KioskBridge, type WindowName } from '@podbay/station/kiosk';
import { shallowRef, watch } from 'vue';

export function openKioskWindows(
  kiosk: Pick<KioskBridge, 'onDisplays'> | undefined,
  isOnline: () => boolean,
  open: (name: WindowName) => Pick<Window, 'closed'> | null,
): void {
  const wanted = shallowRef<WindowName[]>([]);
  // One that is still loading has not greeted the pod, and opening it again would start it over.
  const opened = new Map<WindowName, ReturnType<typeof open>>();
  watch([wanted, isOnline], ([names, online]) => {
    // Without the console a window would be an error page, so its displays wait in the cockpit.
    if (!online) return;
    for (const name of names) if (opened.get(name)?.closed !== false) opened.set(name, open(name));
  });
  kiosk?.onDisplays((names) => (wanted.value = names.flatMap((name) => windowNamed(name) ?? [])));
}
