// Works a player from the keyboard and from any gamepad, for as long as it is on the page.
import { useKeys } from '@podbay/render';
import { computed, onBeforeUnmount, type Ref } from 'vue';
import { actionsOf, bindingsOf, borrowedButtonsOf, type Binding, type Panels } from './bindings';
import { PadPresses } from './pad-presses';
import type { PlayerControl } from './player-control';

/** Not in frames, which a slow machine draws too seldom to catch a quick press. */
const POLL_MS = 16;

export function usePlayerInput(
  control: () => PlayerControl,
  panels: Panels,
): Readonly<Ref<Binding[]>> {
  const bindings = computed(() => bindingsOf(control(), panels));
  const keys = Object.keys(actionsOf(bindings.value, 'keys'));
  useKeys(
    Object.fromEntries(keys.map((key) => [key, () => actionsOf(bindings.value, 'keys')[key]?.()])),
  );

  const presses = new PadPresses();
  const poll = (): void => {
    for (const button of presses.read(navigator.getGamepads(), performance.now())) {
      const actions = {
        ...actionsOf(bindings.value, 'pad'),
        ...borrowedButtonsOf(control(), panels),
      };
      if (!document.querySelector('dialog[open]')) actions[button]?.();
    }
  };
  // Some browsers have gamepads only on a secure origin.
  const timer = 'getGamepads' in navigator ? setInterval(poll, POLL_MS) : undefined;
  onBeforeUnmount(() => clearInterval(timer));
  return bindings;
}
