// A mission's result as the console has it, with the corrections and voiding that no spool holds.
import type { OfficialResult } from '@podbay/formats';
import { shallowRef, watch, type ShallowRef } from 'vue';
import type { SpoolStore } from '../spool-store';

const REFRESH_MS = 2000;

/** Null until the console has answered, and for any spool but a mission's. It is kept fresh. */
export function useOfficialResult(
  store: SpoolStore,
  missionId: () => number | null,
): Readonly<ShallowRef<OfficialResult | null>> {
  const result = shallowRef<OfficialResult | null>(null);

  async function refresh(id: number): Promise<void> {
    // Out of reach of the console, the last answer stands.
    const answer = await store.result(id).catch(() => null);
    // Each new result has the debrief cut again.
    const isNews = answer && JSON.stringify(answer) !== JSON.stringify(result.value);
    if (isNews && id === missionId()) result.value = answer;
  }

  watch(
    missionId,
    (id, _, onCleanup) => {
      result.value = null;
      if (id === null) return;
      void refresh(id);
      const timer = setInterval(() => void refresh(id), REFRESH_MS);
      onCleanup(() => clearInterval(timer));
    },
    { immediate: true },
  );
  return result;
}
