// Reads careers and the leaderboard.
import type {
  CareerMission,
  LeaderboardPeriod,
  LeaderboardRow,
  List,
  PageQuery,
  PilotCareer,
} from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { json, queryOf } from '../api/calls';
import { RequestError } from '../api/http';
import type { Query } from '../api/queries';

const NOT_FOUND = 404;
const COUNTING_REFRESH_MS = 3000;

export function useCareer(id: number): Query<PilotCareer> {
  const { data, error, refetch } = useQuery({
    queryKey: ['pilots', 'career', id],
    queryFn: () => json<PilotCareer>('GET', `/pilots/${id}/career`),
    refetchInterval: ({ state }) => (state.data?.isCounting ? COUNTING_REFRESH_MS : false),
  });
  // A pilot can be merged away while their page is open.
  const isGone = (): boolean =>
    error.value instanceof RequestError && error.value.status === NOT_FOUND;
  return { data: computed(() => (isGone() ? undefined : data.value)), error, refetch };
}

export function useCareerMissions(id: number, page: () => PageQuery): Query<List<CareerMission>> {
  return useQuery({
    queryKey: ['pilots', 'missions', id, computed(page)],
    queryFn: () =>
      json<List<CareerMission>>('GET', `/pilots/${id}/missions?${queryOf(page(), {})}`),
    placeholderData: keepPreviousData,
  });
}

export function useLeaderboard(
  page: () => PageQuery,
  period: () => LeaderboardPeriod,
): Query<List<LeaderboardRow>> {
  return useQuery({
    queryKey: ['leaderboard', computed(period), computed(page)],
    queryFn: () =>
      json<List<LeaderboardRow>>('GET', `/leaderboard?${queryOf(page(), { period: period() })}`),
  });
}

export function replayUrlOf({ missionId, callsign }: CareerMission): string {
  return `/api/missions/${missionId}/replay?${new URLSearchParams({ pilot: callsign })}`;
}
