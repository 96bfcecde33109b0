<!-- The panel that opens any stored mission, a page at a time, or a local spool. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight, FileUp, X } from '@lucide/vue';
import type { List, SpoolEntry } from '@podbay/formats';
import { onMounted, ref, shallowRef, useTemplateRef, watchEffect } from 'vue';
import type { Deck } from '../deck';
import DeckNotices from '../DeckNotices.vue';
import LibraryEntry from './LibraryEntry.vue';
import type { SpoolStore } from '../spool-store';

const { store, deck } = defineProps<{ store: SpoolStore; deck: Deck }>();
const emit = defineEmits<{ close: [] }>();

const PAGE_SIZE = 7;

const dialog = useTemplateRef('dialog');
const picker = useTemplateRef('picker');
/** A new object asks again, even for the same page. */
const wanted = shallowRef({ offset: 0 });
const page = shallowRef<(List<SpoolEntry> & { offset: number }) | null>(null);
const failure = ref<string | null>(null);

onMounted(() => dialog.value?.showModal());

watchEffect(async () => {
  const request = wanted.value;
  failure.value = null;
  try {
    const list = await store.list(PAGE_SIZE, request.offset);
    if (request === wanted.value) page.value = { ...list, ...request };
  } catch (error) {
    if (request === wanted.value) failure.value = (error as Error).message;
  }
});

function pick({ target }: Event): void {
  const input = target as HTMLInputElement;
  const file = input.files?.[0];
  if (file) void deck.openFile(file);
  // Or picking the same file again would go unheard.
  input.value = '';
}
</script>

<template>
  <dialog ref="dialog" aria-label="Missions" closedby="any" @close="emit('close')">
    <header>
      <h2>Missions</h2>
      <button type="button" class="tool" aria-label="Close" @click="dialog?.close()"><X /></button>
    </header>
    <div v-if="failure" class="state">
      <p role="alert">The missions could not be listed. {{ failure }}</p>
      <button type="button" class="action" @click="wanted = { ...wanted }">Try again</button>
    </div>
    <p v-else-if="!page" class="state" role="status">Fetching the missions…</p>
    <div v-else-if="page.total === 0" class="state">
      <h3>No missions yet</h3>
      <p>Each mission is listed here once it has been flown.</p>
    </div>
    <ul v-else :aria-busy="page.offset !== wanted.offset">
      <li v-for="entry in page.items" :key="entry.missionId">
        <LibraryEntry
          :entry
          :playing="entry.missionId === deck.playing.value?.missionId"
          @click="deck.openMission(entry.missionId)"
        />
      </li>
    </ul>
    <DeckNotices :deck quiet />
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
      <nav v-if="page && page.total > PAGE_SIZE" aria-label="Pages">
        <button
          type="button"
          class="tool"
          aria-label="Newer"
          :disabled="page.offset === 0"
          @click="wanted = { offset: page.offset - PAGE_SIZE }"
        >
          <ChevronLeft />
        </button>
        {{ page.offset + 1 }}–{{ page.offset + page.items.length }} of {{ page.total }}
        <button
          type="button"
          class="tool"
          aria-label="Older"
          :disabled="page.offset + PAGE_SIZE >= page.total"
          @click="wanted = { offset: page.offset + PAGE_SIZE }"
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
  width: 30em;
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

h3 {
  color: var(--text);
}
</style>
