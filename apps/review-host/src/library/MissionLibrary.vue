<!-- The panel that finds and opens any stored spool, a page at a time, or a local file. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight, FileUp, X } from '@lucide/vue';
import type { SpoolId } from '@podbay/formats';
import { onMounted, useTemplateRef } from 'vue';
import type { SpoolStore } from '../spool-store';
import LibraryEntry from './LibraryEntry.vue';
import SearchForm from './SearchForm.vue';
import { PAGE_SIZE, useSearch } from './use-search';

const { store } = defineProps<{ store: SpoolStore; playing: SpoolId | null }>();
const emit = defineEmits<{ open: [id: SpoolId]; file: [file: File]; close: [] }>();

const dialog = useTemplateRef('dialog');
const picker = useTemplateRef('picker');
const { filter, isFiltered, offset, found, isBusy, failure, refresh, pin } = useSearch(store);

onMounted(() => dialog.value?.showModal());

function pick({ target }: Event): void {
  const input = target as HTMLInputElement;
  const file = input.files?.[0];
  if (file) emit('file', file);
  // Or picking the same file again would go unheard.
  input.value = '';
}
</script>

<template>
  <!-- A callsign that is typed here must not work the replay behind. -->
  <dialog ref="dialog" aria-label="Missions" closedby="any" @close="emit('close')" @keydown.stop>
    <header>
      <h2>Missions</h2>
      <button type="button" class="tool" aria-label="Close" @click="dialog?.close()"><X /></button>
    </header>
    <SearchForm v-if="found && found.maps.length > 0" v-model="filter" :choices="found" />
    <div v-if="failure" class="state">
      <p role="alert">{{ failure }}</p>
      <button type="button" class="action" @click="refresh">Try again</button>
    </div>
    <p v-else-if="!found" class="state" role="status">Fetching the missions…</p>
    <ul v-else-if="found.total > 0" :aria-busy="isBusy">
      <LibraryEntry
        v-for="entry in found.items"
        :key="entry.id"
        :entry
        :time-zone="found.timeZone"
        :is-playing="entry.id === playing"
        @open="emit('open', entry.id)"
        @pin="pin(entry.id)"
      />
    </ul>
    <div v-else-if="isFiltered" class="state" role="status">
      <h3>Nothing matches</h3>
      <button type="button" class="action" @click="filter = {}">Show every mission</button>
    </div>
    <div v-else class="state">
      <h3>No missions yet</h3>
      <p>Each mission is listed here once it has been flown.</p>
    </div>
    <slot />
    <footer>
      <button type="button" class="action" @click="picker?.click()">
        <FileUp />Open a spool file
      </button>
      <input
        ref="picker"
        type="file"
        accept=".spl"
        aria-label="Open a spool file"
        hidden
        @change="pick"
      />
      <nav v-if="found && found.total > PAGE_SIZE" aria-label="Pages">
        <button
          type="button"
          class="tool"
          aria-label="Newer"
          :disabled="offset === 0"
          @click="offset -= PAGE_SIZE"
        >
          <ChevronLeft />
        </button>
        {{ offset + 1 }}–{{ Math.min(offset + PAGE_SIZE, found.total) }} of {{ found.total }}
        <button
          type="button"
          class="tool"
          aria-label="Older"
          :disabled="offset + PAGE_SIZE >= found.total"
          @click="offset += PAGE_SIZE"
        >
          <ChevronRight />
        </button>
      </nav>
    </footer>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  gap: 0.8em;
  width: 34em;
  max-width: 100%;
  height: 100%;
  max-height: none;
  margin: 0 0 0 auto;
  padding: 1.2em 1.4em;
  border: 0;
  border-left: 1px solid var(--line);
  background: var(--panel);
  color: inherit;
}

dialog::backdrop {
  background: rgb(8 12 17 / 45%);
}

header,
footer,
nav {
  display: flex;
  gap: 0.4em;
  align-items: center;
  justify-content: space-between;
}

h2 {
  font-size: 1.7em;
}

footer {
  color: var(--muted);
  font-size: 0.9em;
}

ul {
  flex: 1;
  min-height: 6em;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}

ul[aria-busy='true'] {
  opacity: 0.5;
}

.state {
  display: grid;
  flex: 1;
  gap: 0.8em;
  place-content: center;
  justify-items: center;
  color: var(--muted);
  text-align: center;
}

[role='alert'] {
  color: var(--red);
}

h3 {
  color: var(--text);
}
</style>
