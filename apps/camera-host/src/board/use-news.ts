// Keeps asking one of the board's routes, and keeps the last answer while the console is away.
import { keepAsking } from '@podbay/station/asking';
import { onScopeDispose, ref, shallowRef, type Ref } from 'vue';

/** A console that loses power never closes the connection. */
const PATIENCE_MS = 5000;
/** A shorter silence is not worth a customer's notice. */
const STALE_MS = 4000;

export interface News<T> {
  /** Null until the console has answered. */
  news: Readonly<Ref<T | null>>;
  isStale: Readonly<Ref<boolean>>;
}

export function useNews<T>(path: string): News<T> {
  const news = shallowRef<T | null>(null);
  const isStale = ref(false);
  const awaitNext = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => (isStale.value = true), STALE_MS);
  let timer = awaitNext();

  async function ask(): Promise<T> {
    const response = await fetch(`/api/${path}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(response.statusText);
    return (await response.json()) as T;
  }

  const stopAsking = keepAsking(ask, (answer) => {
    news.value = answer;
    isStale.value = false;
    clearTimeout(timer);
    timer = awaitNext();
  });
  onScopeDispose(() => {
    stopAsking();
    clearTimeout(timer);
  });
  return { news, isStale };
}
