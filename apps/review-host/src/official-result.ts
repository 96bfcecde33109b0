// A mission's result as the console has it, with the corrections and voiding that no spool holds.
import type { OfficialResult } from '@podbay/formats';
import { shallowRef, watch, type ShallowRef } from 'vue';
import type { SpoolStore } from './spool-store';

const REFRESH_MS = 2000;

/** Null until the console has answered, and for a local file. It is kept fresh while it is on show. */
export function useOfficialResult(
  store: SpoolStore,
  missionId: () => number | null,
  isOnShow: () => boolean,
): Readonly<ShallowRef<OfficialResult | null>> {
  const result = shallowRef<OfficialResult | null>(null);

  async function refresh(id: number): Promise<void> {
    // Out of reach of the console, the last answer stands.
    const answer = await store.result(id).catch(() => null);
    if (answer && id === missionId()) result.value = answer;
  }

  watch(missionId, () => (result.value = null));
  watch([missionId, isOnShow], ([id, isShown], _, onCleanup) => {
    if (id === null) return;
    void refresh(id);
    const timer = isShown ? setInterval(() => void refresh(id), REFRESH_MS) : undefined;
    onCleanup(() => clearInterval(timer));
  });
  return result;
}
