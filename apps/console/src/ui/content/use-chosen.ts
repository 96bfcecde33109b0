// The thing that a shelf is showing. It is in the address, so that it can be linked to.
import { itemAt } from '@podbay/formats';
import { computed, type WritableComputedRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';

/** It is the first of them when the address names none, or one that has gone with its pack. */
export function useChosen<T extends { name: string }>(
  items: () => readonly T[],
): WritableComputedRef<T> {
  const [route, router] = [useRoute(), useRouter()];
  return computed({
    get: () => items().find(({ name }) => name === route.query.name) ?? itemAt(items(), 0),
    set: ({ name }) => void router.replace({ query: { name } }),
  });
}
