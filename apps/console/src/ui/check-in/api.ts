// The routes that check-in calls, and the answers that it keeps.
import {
  DEFAULT_LENGTH_SECONDS,
  MAX_PAGE_SIZE,
  MAX_PILOTS,
  type Balance,
  type BalanceInput,
  type BlockedLines,
  type GroupInput,
  type List,
  type MissionView,
  type Opening,
  type Pilot,
  type Preset,
  type PresetInput,
} from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { call, json, type Done } from '../api/calls';
import type { Query } from '../api/queries';
import { queryClient } from '../api/query-client';

/** An estimate moves with the clock, and a pod may come online. */
const OPENINGS_FRESH_MS = 5000;

const items = async <T>(path: string): Promise<T[]> => (await json<List<T>>('GET', path)).items;

export const checkInApi = {
  checkIn: (group: GroupInput): Promise<MissionView> => json('POST', '/groups', group),
  again: (id: number): Promise<MissionView> => json('POST', `/missions/${id}/again`),
  callsigns: (count: number): Promise<string[]> => items(`/groups/callsigns?count=${count}`),
  balance: (lineUp: BalanceInput): Promise<Balance> => json('POST', '/teams/balance', lineUp),
  addPreset: (preset: PresetInput): Promise<Preset> => json('POST', '/presets', preset),
  changePreset: (id: number, preset: PresetInput): Promise<Preset> =>
    json('PUT', `/presets/${id}`, preset),
  deletePreset: (id: number): Done => call('DELETE', `/presets/${id}`),
};

export function usePresets(): Query<Preset[]> {
  return useQuery({
    queryKey: ['presets'],
    queryFn: () => items<Preset>(`/presets?limit=${MAX_PAGE_SIZE}`),
  });
}

export function refreshPresets(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['presets'] });
}

/** Where so many could fly, best first. */
export function useOpenings(
  pilots: () => number,
  length: () => number | undefined,
): Query<Opening[]> {
  const query = computed(
    () => `pilots=${Math.min(pilots(), MAX_PILOTS)}&length=${length() ?? DEFAULT_LENGTH_SECONDS}`,
  );
  return useQuery({
    queryKey: ['missions', 'openings', query],
    queryFn: () => items<Opening>(`/groups/openings?${query.value}`),
    placeholderData: keepPreviousData,
    refetchInterval: OPENINGS_FRESH_MS,
  });
}

/** It is asked for again only when the line-up changes. */
export function useBalance(lineUp: () => BalanceInput): Query<Balance> {
  return useQuery({
    queryKey: ['balance', computed(lineUp)],
    queryFn: () => checkInApi.balance(lineUp()),
    staleTime: 'static',
    gcTime: 0,
  });
}

/** With the ratings as they are now, since a mission may have ended. */
export async function freshBalance(lineUp: BalanceInput): Promise<Balance> {
  const balance = await checkInApi.balance(lineUp);
  queryClient.setQueryData(['balance', lineUp], balance);
  return balance;
}

export function useSuggestions(search: () => string): Query<Pilot[]> {
  return useQuery({
    queryKey: ['pilots', 'check-in', computed(search)],
    queryFn: () => items<Pilot>(`/pilots/suggestions?${new URLSearchParams({ search: search() })}`),
    enabled: () => search() !== '',
    placeholderData: keepPreviousData,
  });
}

export function useBlockedLines(): Query<BlockedLines> {
  return useQuery({
    queryKey: ['blocklist', 'check-in'],
    queryFn: () => json<BlockedLines>('GET', '/roster/blocklist'),
  });
}
