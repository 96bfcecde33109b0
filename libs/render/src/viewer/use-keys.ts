// Keys that work wherever the focus is, for as long as a component is on the page.
import { onBeforeUnmount } from 'vue';

/** By `KeyboardEvent.key`, with letters in lower case. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const press = (event: KeyboardEvent): void => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || event.ctrlKey || event.altKey || event.metaKey || isSpokenFor(event)) return;
    event.preventDefault();
    action();
  };
  addEventListener('keydown', press);
  onBeforeUnmount(() => removeEventListener('keydown', press));
}

/** A dialog keeps its own keys, and Space presses the button that has the focus. */
function isSpokenFor({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.closest('dialog') !== null || (key === ' ' && target.matches('button'));
}
