// The webhooks' routes, and the queries that read them.
import {
  MAX_WEBHOOKS,
  type List,
  type PageQuery,
  type Webhook,
  type WebhookChange,
  type WebhookDelivery,
  type WebhookInput,
  type WebhookWithSecret,
} from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { json, queryOf, type Done } from '../api/calls';
import type { Method } from '../api/http';
import type { Query } from '../api/queries';
import { queryClient } from '../api/query-client';

/** Deliveries go on with nobody's hand on them. */
const FRESH_MS = 2000;

function useFresh<T>(path: () => string): Query<T> {
  return useQuery({
    queryKey: ['webhooks', computed(path)],
    queryFn: () => json<T>('GET', path()),
    placeholderData: keepPreviousData,
    refetchInterval: FRESH_MS,
    gcTime: 0,
  });
}

async function change<T>(method: Method, path: string, body?: object): Promise<T> {
  const result = await json<T>(method, `/webhooks${path}`, body);
  void queryClient.invalidateQueries({ queryKey: ['webhooks'] });
  return result;
}

export function useWebhooks(): Query<List<Webhook>> {
  return useFresh(() => `/webhooks?limit=${MAX_WEBHOOKS}`);
}

export function useDeliveries(id: number, page: () => PageQuery): Query<List<WebhookDelivery>> {
  return useFresh(() => `/webhooks/${id}/deliveries?${queryOf(page(), {})}`);
}

export const webhooksApi = {
  add: (input: WebhookInput): Promise<WebhookWithSecret> => change('POST', '', input),
  change: (id: number, input: WebhookChange): Done => change('PATCH', `/${id}`, input),
  replaceSecret: (id: number): Promise<WebhookWithSecret> => change('POST', `/${id}/secret`),
  test: (id: number): Promise<WebhookDelivery> => change('POST', `/${id}/test`),
  remove: (id: number): Done => change('DELETE', `/${id}`),
};
