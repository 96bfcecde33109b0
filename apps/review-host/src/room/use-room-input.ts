// The room's keys and gamepad buttons, and the signs of life that keep a group's turn going.
import { onBeforeUnmount } from 'vue';
import type { Deck } from './deck';
import { announcedOf } from './turn';

/** Not in frames, which a slow machine draws too seldom to catch a quick press. */
const POLL_MS = 30;
/** The player leaves these two alone. */
const PAD_KEYS: Partial<Record<number, string>> = { 8: 'escape', 9: 'r' };
/** Of a stick's travel. A throttle rests at one end, so it is movement that counts. */
const STIR = 0.2;
/** Several of a group may reach for a button at once, and only the first press is meant. */
const SETTLING_SECONDS = 2;
/** The browser's, and the way from button to button. */
const NOT_A_BUTTON = /^(F\d+|Tab)$/;

export function useRoomInput(deck: Deck, browse: () => void): void {
  /** A pad's button that has no key of its own is a space bar. */
  function press(key: string): void {
    const { on } = deck.flow.value;
    if (announcedOf(deck.flow.value) || on?.isPaused) return deck.hear({ type: 'button' });
    deck.hear({ type: 'touch' });
    if (on?.phase === 'debrief' && on.seconds < SETTLING_SECONDS) return;
    if (key === 'm') return browse();
    if (!on) return;
    if (key === 'escape' || (key === 'end' && on.phase === 'debrief'))
      deck.hear({ type: 'enter', phase: 'ranking' });
    else if (key === 'r' && on.phase === 'ranking') deck.hear({ type: 'enter', phase: 'debrief' });
    else if (key === 'enter' || (key === ' ' && on.phase === 'ranking')) deck.takeControls();
    else if (key === ' ' && on.phase === 'debrief') deck.hear({ type: 'pause' });
  }

  function onKey({ key, target, repeat, ctrlKey, metaKey }: KeyboardEvent): void {
    const keeps = key === ' ' || key === 'Enter' ? 'dialog, button' : 'dialog';
    const isShortcut = (ctrlKey || metaKey) && key.length === 1;
    const isTaken = target instanceof Element && target.closest(keeps) !== null;
    if (repeat || isShortcut || isTaken || NOT_A_BUTTON.test(key)) deck.hear({ type: 'touch' });
    else press(key.toLowerCase());
  }

  let before = { held: new Set<string>(), axes: [] as number[] };
  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const down = pads.flatMap(({ index, buttons }) =>
      buttons.flatMap(({ pressed }, button) =>
        pressed ? { id: `${index} ${button}`, button } : [],
      ),
    );
    const axes = pads.flatMap((pad) => pad.axes);
    const isStirred = axes.some((value, axis) => Math.abs(value - (before.axes[axis] ?? 0)) > STIR);
    const pressed = down.find(({ id }) => !before.held.has(id));
    before = { held: new Set(down.map(({ id }) => id)), axes: isStirred ? axes : before.axes };
    if (pressed && !document.querySelector('dialog[open]')) press(PAD_KEYS[pressed.button] ?? ' ');
    else if (isStirred) deck.hear({ type: 'touch' });
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener('keydown', onKey, options);
  for (const type of ['pointerdown', 'pointerup', 'wheel'])
    addEventListener(type, () => deck.hear({ type: 'touch' }), options);
  // Some browsers have gamepads only on a secure origin.
  const timer = 'getGamepads' in navigator ? setInterval(poll, POLL_MS) : undefined;
  onBeforeUnmount(() => {
    listening.abort();
    clearInterval(timer);
  });
}
