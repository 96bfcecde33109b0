<!-- The parties or the league nights so far, a page at a time. Each kind has columns of its own. -->
<script setup lang="ts" generic="T extends PartySummary">
import type { List, PageQuery, PartySummary } from '@podbay/formats';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import type { Query } from '../api/queries';
import ListPager from '../kit/ListPager.vue';
import QueryResult from '../kit/QueryResult.vue';
import { useVenueTime } from '../kit/venue-time';

const PAGE_SIZE = 10;

const { useList } = defineProps<{
  useList: (page: () => PageQuery) => Query<List<T>>;
  what: string;
  /** Over the names. */
  heading: string;
  /** Each one's page is under it. */
  path: string;
}>();
defineSlots<{
  headings: () => unknown;
  cells: (props: { item: T }) => unknown;
  empty: () => unknown;
}>();

const offset = ref(0);
const list = useList(() => ({ limit: PAGE_SIZE, offset: offset.value }));
const { formatInstant } = useVenueTime();
</script>

<template>
  <QueryResult v-slot="{ data }" :query="list" :what="what">
    <table v-if="data.total > 0" class="table">
      <thead class="eyebrow">
        <tr>
          <th scope="col">{{ heading }}</th>
          <th scope="col">Queued</th>
          <slot name="headings" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="item in data.items" :key="item.id">
          <th scope="row">
            <RouterLink :to="`${path}/${item.id}`"
              ><bdi>{{ item.name }}</bdi></RouterLink
            >
          </th>
          <td class="muted">{{ formatInstant(item.createdAt) }}</td>
          <slot name="cells" :item="item" />
        </tr>
      </tbody>
    </table>
    <slot v-else name="empty" />
    <ListPager v-model="offset" class="padded" :total="data.total" :limit="PAGE_SIZE" />
  </QueryResult>
</template>
