// Whether someone is at the screen, so that its controls can keep out of the audience's way.
import { onBeforeUnmount, ref, type Ref } from 'vue';

const LINGER_MS = 3000;

/** True for a few seconds after a pointer moves or a key is pressed. */
export function useAttention(): Readonly<Ref<boolean>> {
  const attended = ref(false);
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stir = (): void => {
    attended.value = true;
    clearTimeout(timer);
    timer = setTimeout(() => (attended.value = false), LINGER_MS);
  };
  for (const type of ['pointermove', 'pointerdown', 'keydown']) {
    addEventListener(type, stir, { signal: listening.signal });
  }
  onBeforeUnmount(() => listening.abort());
  return attended;
}
