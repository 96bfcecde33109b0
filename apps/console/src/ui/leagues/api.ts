// The routes for league nights. Their answers are kept with the missions', to follow each heat.
import type {
  League,
  LeagueChanges,
  LeagueEntry,
  LeagueInput,
  LeagueSummary,
  List,
  PageQuery,
} from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { call, json, queryOf, type Done } from '../api/calls';
import type { Query } from '../api/queries';
import { PARTY_FRESH_MS } from '../parties/api';

export const leaguesApi = {
  add: (night: LeagueInput): Promise<League> => json('POST', '/leagues', night),
  change: (id: number, changes: LeagueChanges): Done => call('PATCH', `/leagues/${id}`, changes),
  enter: (id: number, entry: LeagueEntry): Done => call('POST', `/leagues/${id}/pilots`, entry),
  withdraw: (id: number, pilotId: number): Done =>
    call('DELETE', `/leagues/${id}/pilots/${pilotId}`),
  replan: (id: number): Done => call('POST', `/leagues/${id}/replan`),
  seedFinal: (id: number): Done => call('POST', `/leagues/${id}/final`),
  end: (id: number): Done => call('POST', `/leagues/${id}/cancel`),
  csvUrl: (id: number): string => `/api/leagues/${id}/csv`,
};

export function useLeagues(page: () => PageQuery): Query<List<LeagueSummary>> {
  return useQuery({
    queryKey: ['missions', 'leagues', computed(page)],
    queryFn: () => json<List<LeagueSummary>>('GET', `/leagues?${queryOf(page(), {})}`),
    placeholderData: keepPreviousData,
  });
}

export function useLeague(id: () => number): Query<League> {
  return useQuery({
    queryKey: ['missions', 'league', computed(id)],
    queryFn: () => json<League>('GET', `/leagues/${id()}`),
    refetchInterval: PARTY_FRESH_MS,
  });
}
