// Calls back for each of the display's frames, for as long as something is moving.
import { watch } from 'vue';

/** After a longer gap, such as a hidden tab's, things go on from where they were. */
const LONGEST_STEP_SECONDS = 0.25;

export function useFrames(
  isOn: () => boolean,
  step: (seconds: number, nowMs: number) => void,
): void {
  watch(
    isOn,
    (isSo, _before, onCleanup) => {
      if (!isSo) return;
      let lastMs: number | undefined;
      let request = requestAnimationFrame(function next(nowMs) {
        request = requestAnimationFrame(next);
        step(Math.min(LONGEST_STEP_SECONDS, (nowMs - (lastMs ?? nowMs)) / 1000), nowMs);
        lastMs = nowMs;
      });
      onCleanup(() => cancelAnimationFrame(request));
    },
    { immediate: true },
  );
}
