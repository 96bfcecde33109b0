// The answers that more than one page reads.
import type { Catalog, MissionView, Venue } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed, type Ref } from 'vue';
import { api } from './routes';

/** As much of a query as pages use. */
export interface Query<T> {
  data: Readonly<Ref<T | undefined>>;
  error: Readonly<Ref<Error | null>>;
  refetch: () => unknown;
}

const CATALOG_FRESH_MS = 60_000;

export function useVenue(): Query<Venue> {
  return useQuery({ queryKey: ['venue'], queryFn: api.venue });
}

export function useCatalog(): Query<Catalog> {
  return useQuery({ queryKey: ['catalog'], queryFn: api.catalog, staleTime: CATALOG_FRESH_MS });
}

/** It is fetched again whenever the live desk shows a mission changing state. */
export function useMission(id: () => number): Query<MissionView> {
  return useQuery({ queryKey: ['missions', computed(id)], queryFn: () => api.mission(id()) });
}
