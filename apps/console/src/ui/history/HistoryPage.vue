<!-- Every mission that is over, the latest first. -->
<script setup lang="ts">
import { History, LibraryBig } from '@lucide/vue';
import type { MissionState } from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { ref, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { api } from '../api/routes';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import { choicesOf } from '../kit/words';
import HistoryTable from './HistoryTable.vue';

const PAGE_SIZE = 20;
const OUTCOMES = ['finished', 'aborted'] as const satisfies MissionState[];
const FILTERS = ['all', ...OUTCOMES] as const;

const filter = ref<(typeof FILTERS)[number]>('all');
const offset = ref(0);
watch(filter, () => (offset.value = 0));

const missions = useQuery({
  queryKey: ['missions', 'history', filter, offset],
  queryFn: () =>
    api.missions(
      { limit: PAGE_SIZE, offset: offset.value },
      filter.value === 'all' ? OUTCOMES : [filter.value],
    ),
  placeholderData: keepPreviousData,
});
</script>

<template>
  <PageHeader title="History" summary="Every mission flown, with its scores, egg and spool.">
    <SegmentedChoice v-model="filter" label="Outcome" :choices="choicesOf(FILTERS)" />
    <RouterLink class="button" to="/library"><LibraryBig />Library</RouterLink>
  </PageHeader>

  <div class="panel">
    <QueryResult v-slot="{ data }" :query="missions" what="the history">
      <HistoryTable v-if="data.total > 0" :missions="data.items" />
      <EmptyState
        v-else
        :icon="History"
        :title="filter === 'all' ? 'Nothing flown yet' : `No ${filter} missions`"
      >
        A mission is listed here as soon as it ends.
      </EmptyState>
      <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
    </QueryResult>
  </div>
</template>
