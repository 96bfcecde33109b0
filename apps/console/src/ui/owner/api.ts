// The owner's routes, and the queries that read them.
import {
  addDays,
  MAX_PAGE_SIZE,
  type DaySpan,
  type List,
  type LogEntry,
  type NewToken,
  type PageQuery,
  type PasswordReset,
  type Report,
  type ReportTable,
  type StaffChange,
  type StaffInput,
  type StaffMember,
  type Token,
  type TokenInput,
} from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed, type Ref } from 'vue';
import { json, queryOf, type Done } from '../api/calls';
import type { Method } from '../api/http';
import type { Query } from '../api/queries';
import { queryClient } from '../api/query-client';
import { isAdmin } from '../api/session';

/** A longer report is too much work to make again after every change at the desk. */
const MAX_LIVE_DAYS = 31;
const WHOLE = `limit=${MAX_PAGE_SIZE}`;

/** It keeps its last answer while it fetches another, so that a page does not jump. */
export interface OwnerQuery<T> extends Query<T> {
  isPlaceholderData: Readonly<Ref<boolean>>;
}

function useOwnerQuery<T>(path: () => string | null, isLive = (): boolean => true): OwnerQuery<T> {
  return useQuery({
    queryKey: ['owner', computed(path)],
    queryFn: ({ queryKey: [, asked] }) => json<T>('GET', String(asked)),
    enabled: () => isAdmin.value && path() !== null,
    placeholderData: keepPreviousData,
    staleTime: () => (isLive() ? 0 : 'static'),
    gcTime: 0,
  });
}

async function change<T>(method: Method, path: string, body?: object): Promise<T> {
  const result = await json<T>(method, path, body);
  void queryClient.invalidateQueries({ queryKey: ['owner'] });
  return result;
}

export const useStaff = (): Query<List<StaffMember>> => useOwnerQuery(() => `/staff?${WHOLE}`);
export const useTokens = (): Query<List<Token>> => useOwnerQuery(() => `/tokens?${WHOLE}`);
export const useLogPeople = (): Query<List<string>> => useOwnerQuery(() => `/log/people?${WHOLE}`);

export function useLog(
  page: () => PageQuery,
  filter: () => Record<string, string>,
): Query<List<LogEntry>> {
  return useOwnerQuery(() => `/log?${queryOf(page(), filter())}`);
}

/** Nothing is asked while there is no span. */
export function useReport(span: () => DaySpan | undefined): OwnerQuery<Report> {
  const isLive = (days = span()): boolean => !days || days.to < addDays(days.from, MAX_LIVE_DAYS);
  return useOwnerQuery(() => (span() ? `/report?${new URLSearchParams(span())}` : null), isLive);
}

export const ownerApi = {
  addStaff: (input: StaffInput): Done => change('POST', '/staff', input),
  changeStaff: (id: number, input: StaffChange): Done => change('PATCH', `/staff/${id}`, input),
  resetPassword: (id: number, reset: PasswordReset): Done =>
    change('PUT', `/staff/${id}/password`, reset),
  signOutStaff: (id: number): Done => change('DELETE', `/staff/${id}/sessions`),
  removeStaff: (id: number): Done => change('DELETE', `/staff/${id}`),
  makeToken: (input: TokenInput): Promise<NewToken> => change('POST', '/tokens', input),
  revokeToken: (id: number): Done => change('DELETE', `/tokens/${id}`),

  logCsvUrl: (filter: Record<string, string>): string =>
    `/api/log/csv?${new URLSearchParams(filter)}`,
  reportCsvUrl: ({ from, to }: DaySpan, table: ReportTable): string =>
    `/api/report/csv?${new URLSearchParams({ from, to, table })}`,
};
