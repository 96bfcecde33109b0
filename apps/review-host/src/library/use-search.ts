// A search of the console's library, which follows its form and its page.
import { spoolSearchOf, type SpoolFilter, type SpoolId, type SpoolList } from '@podbay/formats';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { SpoolStore } from '../spool-store';

export const PAGE_SIZE = 5;

export interface Search {
  filter: Ref<SpoolFilter>;
  isFiltered: ComputedRef<boolean>;
  offset: Ref<number>;
  /** The last answer, which stays while the next is fetched. */
  found: Ref<SpoolList | null>;
  isBusy: Ref<boolean>;
  failure: Ref<string | null>;
  refresh: () => Promise<void>;
  pin: (id: SpoolId) => Promise<void>;
}

export function useSearch(store: Pick<SpoolStore, 'search' | 'pin'>): Search {
  const filter = shallowRef<SpoolFilter>({});
  const offset = ref(0);
  const found = shallowRef<SpoolList | null>(null);
  const isBusy = ref(false);
  const failure = ref<string | null>(null);
  let lastSerial = 0;

  /** Answers can overtake one another as a callsign is typed, and only the last one counts. */
  async function refresh(): Promise<void> {
    const serial = ++lastSerial;
    isBusy.value = true;
    const answer = await store
      .search({ ...filter.value, limit: PAGE_SIZE, offset: offset.value })
      .catch(({ message }: Error) => `The missions could not be listed. ${message}`);
    if (serial !== lastSerial) return;
    isBusy.value = false;
    failure.value = typeof answer === 'string' ? answer : null;
    if (typeof answer !== 'string') found.value = answer;
  }

  async function pin(id: SpoolId): Promise<void> {
    await store.pin(id).then(refresh, ({ message }: Error) => {
      failure.value = `That could not be pinned. ${message}`;
    });
  }

  watch(filter, () => (offset.value = 0), { flush: 'sync' });
  watch([filter, offset], refresh, { immediate: true });
  const isFiltered = computed(() => Object.keys(spoolSearchOf(filter.value)).length > 0);
  return { filter, isFiltered, offset, found, isBusy, failure, refresh, pin };
}
