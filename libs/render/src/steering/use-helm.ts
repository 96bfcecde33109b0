// Reads the helm from the keys that are held, and from every gamepad.
import type { Helm } from '@podbay/sim';
import { onBeforeUnmount } from 'vue';
import { helmOf } from './helm';

/** Nothing else on the page hears the keys whose `codes` it is using. */
export function useHelm(codes: () => readonly string[]): () => Helm {
  const held = new Set<string>();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  function press(event: KeyboardEvent): void {
    const { code, target, ctrlKey, altKey, metaKey } = event;
    const isTyping = target instanceof Element && target.closest('dialog, input[type=text]');
    if (!codes().includes(code) || ctrlKey || altKey || metaKey || isTyping) return;
    held.add(code);
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('keydown', press, options);
  addEventListener('keyup', ({ code }) => held.delete(code), options);
  // A key that is let go in another window is never heard of.
  addEventListener('blur', () => held.clear(), options);
  onBeforeUnmount(() => listening.abort());
  // Some browsers have gamepads only on a secure origin.
  return () => helmOf(held, 'getGamepads' in navigator ? navigator.getGamepads() : []);
}
