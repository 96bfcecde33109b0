// Reads the roster, and has it read again after a change.
import type { List, PageQuery, Pilot } from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import type { Query } from '../api/queries';
import { queryClient } from '../api/query-client';
import { api } from '../api/routes';

export function useRoster(page: () => PageQuery, search: () => string): Query<List<Pilot>> {
  return useQuery({
    queryKey: ['pilots', computed(page), computed(search)],
    queryFn: () => api.pilots(page(), search()),
    placeholderData: keepPreviousData,
  });
}

export function refreshRoster(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['pilots'] });
}
