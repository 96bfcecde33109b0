// Reads the roster, and has it read again after a change.
import type { BlockedLines, Guest, List, PageQuery, Pilot } from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import type { Query } from '../api/queries';
import { queryClient } from '../api/query-client';
import { counted } from '../kit/words';
import { pilotsApi } from './api';

export const PAGE_SIZE = 20;

export function useRoster(page: () => PageQuery, search: () => string): Query<List<Pilot>> {
  return useQuery({
    queryKey: ['pilots', 'roster', computed(page), computed(search)],
    queryFn: () => pilotsApi.list(page(), search()),
    placeholderData: keepPreviousData,
  });
}

export function useGuests(page: () => PageQuery, search: () => string): Query<List<Guest>> {
  return useQuery({
    queryKey: ['pilots', 'guests', computed(page), computed(search)],
    queryFn: () => pilotsApi.guests(page(), search()),
    placeholderData: keepPreviousData,
  });
}

export function useNamesakes(id: number): Query<List<Guest>> {
  return useQuery({
    queryKey: ['pilots', 'namesakes', id],
    queryFn: () => pilotsApi.namesakes(id),
  });
}

export function useBlocklist(): Query<BlockedLines> {
  return useQuery({ queryKey: ['pilots', 'blocklist'], queryFn: pilotsApi.blocklist });
}

/** Missions and parties show who is a guest, so they are read again too. */
export function refreshRoster(): Promise<void> {
  return queryClient.invalidateQueries();
}

export function describeRecord({ callsign, missions }: Pilot): string {
  const record = missions > 0 ? `, with ${counted(missions, 'mission')}` : '';
  return `${callsign} is on the roster${record}.`;
}
