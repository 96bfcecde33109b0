// The mouse either aims or presses soft keys, and Tab changes it from one to the other.
import { onScopeDispose, type Ref } from 'vue';

/** Returns what gives the mouse to the cockpit. `cockpit` is null while nobody is flying. */
export function useMouse(cockpit: Readonly<Ref<HTMLElement | null>>): () => void {
  // A browser refuses for a moment after Escape, and the next try asks again.
  const take = (): void => void cockpit.value?.requestPointerLock().catch(() => undefined);

  const onKey = (event: KeyboardEvent): void => {
    if (event.code !== 'Tab' || event.altKey || event.ctrlKey || !cockpit.value) return;
    // Tab still moves the focus within a dialog, and Shift with it reaches the soft keys.
    const isOurs = event.target === document.body && !event.shiftKey;
    if (!isOurs && !document.pointerLockElement) return;
    event.preventDefault();
    if (event.repeat) return;
    if (document.pointerLockElement) document.exitPointerLock();
    else take();
  };
  addEventListener('keydown', onKey);
  onScopeDispose(() => removeEventListener('keydown', onKey));
  return take;
}
