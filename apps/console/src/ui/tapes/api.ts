// The routes for tapes, and a list of them that follows their progress.
import type { TapeList, TapeSettingsChange, Venue } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { call, json, type Done } from '../api/calls';
import type { Query } from '../api/queries';

const BUSY_REFRESH_MS = 1000;
/** A guest may ask for one, or a station come online, at any time. */
const QUIET_REFRESH_MS = 5000;

export const tapesApi = {
  request: (missionId: number, callsign: string | null): Done =>
    call('POST', `/missions/${missionId}/tapes`, { callsign }),
  retry: (id: number): Done => call('POST', `/tapes/${id}/retry`),
  remove: (id: number): Done => call('DELETE', `/tapes/${id}`),
  change: (change: TapeSettingsChange): Promise<Venue> => json('PATCH', '/venue/tapes', change),
};

/** A mission's, or with none, all that are not done. */
export function useTapes(missionId?: () => number): Query<TapeList> {
  const path = computed(() => (missionId ? `/missions/${missionId()}/tapes` : '/tapes'));
  return useQuery({
    queryKey: ['tapes', path],
    queryFn: () => json<TapeList>('GET', path.value),
    refetchInterval: ({ state }) =>
      state.data?.tapes.some((tape) => tape.state === 'queued' || tape.state === 'rendering')
        ? BUSY_REFRESH_MS
        : QUIET_REFRESH_MS,
  });
}
