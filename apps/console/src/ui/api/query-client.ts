// The cache of what the console has answered.
import { QueryClient } from '@tanstack/vue-query';
import { isTransient } from './http';

const MAX_RETRIES = 2;

export const queryClient = new QueryClient({
  defaultOptions: {
    // A venue has no internet, so what the browser thinks of being online is beside the point.
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < MAX_RETRIES && isTransient(error),
      retryDelay: 1000,
    },
    mutations: { networkMode: 'always' },
  },
});
