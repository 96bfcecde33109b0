<!-- The roster's pilots who match a search. -->
<script setup lang="ts">
import { SearchX, Users } from '@lucide/vue';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import QueryResult from '../kit/QueryResult.vue';
import PilotTable from './PilotTable.vue';
import { PAGE_SIZE, useRoster } from './roster';

const { search } = defineProps<{ search: string }>();
const offset = defineModel<number>({ required: true });

const roster = useRoster(
  () => ({ limit: PAGE_SIZE, offset: offset.value }),
  () => search,
);
</script>

<template>
  <QueryResult v-slot="{ data }" :query="roster" what="the roster">
    <PilotTable v-if="data.total > 0" :pilots="data.items" />
    <EmptyState v-else-if="search" :icon="SearchX" title="No pilot matches">
      Nobody on the roster goes by “{{ search }}”.
    </EmptyState>
    <EmptyState v-else :icon="Users" title="The roster is empty">
      Add your regulars or import a spreadsheet of them, and check-in will offer their callsigns,
      mechs and experience.
    </EmptyState>
    <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
  </QueryResult>
</template>
