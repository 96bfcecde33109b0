<!-- Every stored spool: search it, play it, download it, pin it, or add one from elsewhere. -->
<script setup lang="ts">
import { FileUp, History, LibraryBig, SearchX, X } from '@lucide/vue';
import { spoolSearchOf, type SpoolFilter } from '@podbay/formats';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import { libraryApi } from './api';
import LibraryFilters from './LibraryFilters.vue';
import LibraryTable from './LibraryTable.vue';
import RetentionPanel from './RetentionPanel.vue';
import { useUploads } from './use-uploads';

const PAGE_SIZE = 15;
const blankForm = (): SpoolFilter & { pilot: string; day: string } => ({ pilot: '', day: '' });

const form = ref(blankForm());
const search = computed(() => spoolSearchOf(form.value));
const isFiltered = computed(() => Object.keys(search.value).length > 0);
const offset = ref(0);
watch(search, () => (offset.value = 0));

const found = useQuery({
  queryKey: ['library', 'search', search, offset],
  queryFn: () => libraryApi.search({ limit: PAGE_SIZE, offset: offset.value }, search.value),
  placeholderData: keepPreviousData,
});

const picker = useTemplateRef('picker');
const { notes, sending, upload } = useUploads();

function take(files: FileList | null | undefined): void {
  if (!files?.length) return;
  void upload([...files]);
  // What arrives goes to the top of the list, where no search should hide it.
  form.value = blankForm();
  // Or picking the same file again would go unheard.
  if (picker.value) picker.value.value = '';
}
</script>

<template>
  <div class="stack" @dragover.prevent @drop.prevent="take($event.dataTransfer?.files)">
    <PageHeader
      title="Library"
      summary="Every recording that the venue keeps, ready to play again."
    >
      <RouterLink class="button" to="/history"><History />History</RouterLink>
      <button class="button primary" @click="picker?.click()"><FileUp />Upload spools</button>
      <input
        ref="picker"
        type="file"
        accept=".spl"
        aria-label="Spools to upload"
        multiple
        hidden
        @change="take(picker?.files)"
      />
    </PageHeader>

    <div v-if="sending || notes.length > 0" class="notes" role="status">
      <NoticeBox v-for="(note, index) in notes" :key="index" :tone="note.tone">
        {{ note.text }}
        <template #action>
          <button class="button quiet icon" aria-label="Dismiss" @click="notes.splice(index, 1)">
            <X />
          </button>
        </template>
      </NoticeBox>
      <NoticeBox v-if="sending" tone="live">Uploading {{ sending }}…</NoticeBox>
    </div>

    <div class="panel">
      <LibraryFilters
        v-model:pilot="form.pilot"
        v-model:day="form.day"
        v-model:map="form.map"
        v-model:scenario="form.scenario"
        v-model:only="form.only"
        :choices="found.data.value"
      />
      <QueryResult v-slot="{ data }" :query="found" what="the library">
        <LibraryTable v-if="data.total > 0" :entries="data.items" />
        <EmptyState v-else-if="isFiltered" :icon="SearchX" title="Nothing matches">
          No spool fits all of these filters.
          <template #action>
            <button class="button" @click="form = blankForm()">Clear filters</button>
          </template>
        </EmptyState>
        <EmptyState v-else :icon="LibraryBig" title="The library is empty">
          Each mission’s spool is kept here. To add one from another venue, drop it on this page.
        </EmptyState>
        <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
      </QueryResult>
    </div>
    <RetentionPanel />
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  gap: 0.4rem;
}
</style>
