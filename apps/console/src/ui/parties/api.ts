// The routes for parties. Their answers are kept with the missions', to follow each heat's state.
import type { List, PageQuery, Party, PartyInput, PartySummary } from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { call, json, queryOf, type Done } from '../api/calls';
import type { Query } from '../api/queries';

/** The heats' estimated starts move with the clock. */
export const PARTY_FRESH_MS = 15_000;

export const partiesApi = {
  add: (party: PartyInput): Promise<Party> => json('POST', '/parties', party),
  cancel: (id: number): Done => call('POST', `/parties/${id}/cancel`),
};

export function useParties(page: () => PageQuery): Query<List<PartySummary>> {
  return useQuery({
    queryKey: ['missions', 'parties', computed(page)],
    queryFn: () => json<List<PartySummary>>('GET', `/parties?${queryOf(page(), {})}`),
    placeholderData: keepPreviousData,
  });
}

export function useParty(id: () => number): Query<Party> {
  return useQuery({
    queryKey: ['missions', 'party', computed(id)],
    queryFn: () => json<Party>('GET', `/parties/${id()}`),
    refetchInterval: PARTY_FRESH_MS,
  });
}
