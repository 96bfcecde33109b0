<!-- The roster: search it, and add, change and delete pilots. -->
<script setup lang="ts">
import { Plus, SearchX, Users } from '@lucide/vue';
import type { Pilot } from '@podbay/formats';
import { ref, shallowRef, watch } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import PilotDialog from './PilotDialog.vue';
import PilotTable from './PilotTable.vue';
import { useRoster } from './roster';

const PAGE_SIZE = 20;

const search = ref('');
const offset = ref(0);
const roster = useRoster(
  () => ({ limit: PAGE_SIZE, offset: offset.value }),
  () => search.value,
);
watch(search, () => (offset.value = 0));

const editing = shallowRef<{ pilot?: Pilot }>();
</script>

<template>
  <PageHeader
    title="Pilots"
    summary="Everyone who flies here, with their usual mech and experience."
  >
    <input
      v-model.trim="search"
      class="input search"
      type="search"
      maxlength="120"
      aria-label="Search pilots"
      placeholder="Search the roster"
    />
    <button class="button" @click="editing = {}"><Plus />Add pilot</button>
  </PageHeader>

  <div class="panel">
    <QueryResult v-slot="{ data }" :query="roster" what="the roster">
      <PilotTable v-if="data.total > 0" :pilots="data.items" @edit="editing = { pilot: $event }" />
      <EmptyState v-else-if="search" :icon="SearchX" title="No pilot matches">
        Nobody on the roster goes by “{{ search }}”.
      </EmptyState>
      <EmptyState v-else :icon="Users" title="The roster is empty">
        Add your regulars, and the mission editor will offer their callsigns, mechs and experience.
      </EmptyState>
      <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
    </QueryResult>
  </div>

  <PilotDialog v-if="editing" :pilot="editing.pilot" @close="editing = undefined" />
</template>

<style scoped>
.search {
  width: 18rem;
}
</style>
