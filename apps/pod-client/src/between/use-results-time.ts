// Results stay with a pod until its next egg, but its screen goes back to its name before that.
import { RESULTS_HOLD_SECONDS } from '@podbay/formats';
import { ref, watch, type Ref } from 'vue';

/** With nobody waiting, a pilot has time to fetch their friends. */
export const LINGER_SECONDS = 300;

/** Whether the results of the mission that `missionId` names have been up for long enough. */
export function useResultsTime(
  missionId: () => number | null,
  isAnyoneNext: () => boolean,
): Readonly<Ref<boolean>> {
  const isUp = ref(false);
  watch(missionId, () => (isUp.value = false));
  watch(
    [missionId, isAnyoneNext],
    ([id, isWanted], _, onCleanup) => {
      if (id === null) return;
      const seconds = isWanted ? RESULTS_HOLD_SECONDS : LINGER_SECONDS;
      const timer = setTimeout(() => (isUp.value = true), seconds * 1000);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return isUp;
}
