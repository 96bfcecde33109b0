// Who is signed in.
import type { Session } from '@podbay/formats';
import { shallowRef } from 'vue';
import { send } from './http';
import { queryClient } from './query-client';

/** Undefined until the console has first answered. */
export const session = shallowRef<Session>();

/** Asks the console, for as long as it takes to answer. */
export async function refreshSession(): Promise<void> {
  session.value = await queryClient.fetchQuery({
    queryKey: ['session'],
    queryFn: async () => (await (await send('GET', '/session')).json()) as Session,
    retry: true,
  });
}
