<!-- The log of who did what: filter it, search it and save it. -->
<script setup lang="ts">
import { Download, ScrollText, SearchX } from '@lucide/vue';
import { logFilterSchema } from '@podbay/formats';
import { computed, ref, watch } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import QueryResult from '../kit/QueryResult.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { ownerApi, useLog, useLogPeople } from './api';
import LogTable from './LogTable.vue';
import OwnerFrame from './OwnerFrame.vue';

const PAGE_SIZE = 50;

const search = ref('');
const who = ref<string>();
const day = ref('');
const offset = ref(0);

const filter = computed(() => ({
  ...(search.value && { search: search.value }),
  ...(who.value && { who: who.value }),
  // A year that is half typed is no day yet.
  ...(logFilterSchema.safeParse({ day: day.value }).success && { day: day.value }),
}));
const isFiltered = computed(() => Object.keys(filter.value).length > 0);
watch(filter, () => (offset.value = 0));

const log = useLog(
  () => ({ limit: PAGE_SIZE, offset: offset.value }),
  () => filter.value,
);
const { data: people } = useLogPeople();
const choices = computed(() =>
  (people.value?.items ?? []).map((value) => ({ value, label: value })),
);

function clear(): void {
  search.value = day.value = '';
  who.value = undefined;
}
</script>

<template>
  <OwnerFrame title="Log" summary="Every change that staff have made, and every sign-in.">
    <div class="panel">
      <div class="filters padded" role="search">
        <TextField
          v-model="search"
          label="Search"
          type="search"
          maxlength="120"
          placeholder="A mission, a callsign, a station"
        />
        <SelectField v-model="who" label="Who" blank="Everyone" :choices="choices" />
        <TextField v-model="day" label="Day" type="date" />
        <a class="button" download :href="ownerApi.logCsvUrl(filter)"><Download />Save CSV</a>
      </div>
      <QueryResult v-slot="{ data }" :query="log" what="the log">
        <LogTable v-if="data.total > 0" :entries="data.items" />
        <EmptyState v-else-if="isFiltered" :icon="SearchX" title="Nothing matches">
          No line of the log fits all of these filters.
          <template #action><button class="button" @click="clear">Clear filters</button></template>
        </EmptyState>
        <EmptyState v-else :icon="ScrollText" title="The log is empty">
          Each launch, correction and change of settings gets a line here.
        </EmptyState>
        <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
      </QueryResult>
    </div>
  </OwnerFrame>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 1fr) minmax(0, 1fr) auto;
  gap: 1rem;
  align-items: end;
  border-bottom: 1px solid var(--line);

  @media (width < 46rem) {
    grid-template-columns: 1fr 1fr;
  }
}
</style>
