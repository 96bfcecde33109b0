// Listens to the window for as long as a component is mounted.
import { onBeforeUnmount } from 'vue';

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, listener);
  onBeforeUnmount(() => removeEventListener(type, listener));
}
