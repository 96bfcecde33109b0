// Who is signed in.
import type { Session } from '@podbay/formats';
import { computed, shallowRef } from 'vue';
import { send } from './http';
import { queryClient } from './query-client';

/** Undefined until the console has first answered. */
export const session = shallowRef<Session>();
export const isAdmin = computed(() => session.value?.user?.role === 'admin');

/** Asks the console, for as long as it takes to answer. */
export async function refreshSession(): Promise<void> {
  session.value = await queryClient.fetchQuery({
    queryKey: ['session'],
    queryFn: async () => (await (await send('GET', '/session')).json()) as Session,
    retry: true,
    gcTime: Infinity,
  });
}

// No component observes this query, so it would not otherwise follow a change of name or role.
queryClient.getQueryCache().subscribe((event) => {
  const isStale = event.type === 'updated' && event.action.type === 'invalidate';
  if (isStale && event.query.queryKey[0] === 'session') void refreshSession();
});
