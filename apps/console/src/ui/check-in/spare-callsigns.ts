// Made-up callsigns, fetched ahead so that taking one never waits on the console.
import { callsignKey } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed, type ComputedRef } from 'vue';
import { checkInApi } from './api';

const SPARES = 64;

export interface SpareCallsigns {
  /** The first that the group has not had. */
  next: ComputedRef<string | undefined>;
  refresh: () => unknown;
}

export function useSpareCallsigns(taken: () => string[]): SpareCallsigns {
  const { data, refetch } = useQuery({
    queryKey: ['callsigns'],
    queryFn: () => checkInApi.callsigns(SPARES),
    // The one on offer must not change under the operator's eyes.
    staleTime: 'static',
    gcTime: 0,
  });
  const next = computed(() => {
    const keys = taken().map(callsignKey);
    return data.value?.find((callsign) => !keys.includes(callsignKey(callsign)));
  });
  return { next, refresh: refetch };
}
