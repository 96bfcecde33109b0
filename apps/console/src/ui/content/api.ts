// The routes for content packs.
import type { PackReceipt, StoredPack, StoredPacks } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { call, json, type Done } from '../api/calls';
import { postPatiently } from '../api/patient-post';
import type { Query } from '../api/queries';
import { queryClient } from '../api/query-client';

/** A pack may change what any page offers. */
function refetchAll<T>(answer: T): T {
  void queryClient.invalidateQueries();
  return answer;
}

export const packsApi = {
  zipUrl: ({ id }: StoredPack): string => `/api/packs/${id}/zip`,
  upload: (zip: File, onSent: (share: number) => void): Promise<PackReceipt> =>
    postPatiently<PackReceipt>(
      `/packs?${new URLSearchParams({ file: zip.name })}`,
      zip,
      onSent,
    ).then(refetchAll),
  turn: ({ id }: StoredPack, isOn: boolean): Done =>
    call('PATCH', `/packs/${id}`, { isOn }).then(refetchAll),
  remove: ({ id }: StoredPack): Done => call('DELETE', `/packs/${id}`).then(refetchAll),
};

export function usePacks(): Query<StoredPacks> {
  return useQuery({ queryKey: ['packs'], queryFn: () => json<StoredPacks>('GET', '/packs') });
}
