// The routes of the library, and of its retention setting.
import type {
  Holdings,
  PageQuery,
  Pruning,
  Retention,
  SpoolEntry,
  SpoolId,
  SpoolList,
  UploadReceipt,
} from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { call, json, queryOf, type Done } from '../api/calls';
import type { Query } from '../api/queries';

export const libraryApi = {
  search: (page: PageQuery, filters: Record<string, string>): Promise<SpoolList> =>
    json('GET', `/spools?${queryOf(page, filters)}`),
  fileUrl: (id: SpoolId): string => `/api/spools/${id}`,
  upload: (file: File): Promise<UploadReceipt> =>
    json('POST', `/spools?${new URLSearchParams({ file: file.name })}`, file),
  remove: (id: SpoolId): Done => call('DELETE', `/spools/${id}`),
  pin: (id: SpoolId, isPinned: boolean): Done =>
    call(isPinned ? 'PUT' : 'DELETE', `/spools/${id}/pin`),

  holdings: (): Promise<Holdings> => json('GET', '/retention'),
  preview: (keepDays: number): Promise<Pruning> =>
    json('GET', `/retention/preview?keepDays=${keepDays}`),
  retain: (retention: Retention): Done => call('PUT', '/retention', retention),
};

/** Nothing is asked for until the mission has finished, and so has an entry. */
export function useEntry(missionId: () => number, isFinished: () => boolean): Query<SpoolEntry> {
  return useQuery({
    queryKey: ['library', 'entry', computed(missionId)],
    queryFn: () => json<SpoolEntry>('GET', `/spools/${missionId()}/entry`),
    enabled: isFinished,
  });
}
