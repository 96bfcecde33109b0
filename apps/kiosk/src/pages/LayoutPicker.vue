<!-- Picks a layout, and what each monitor shows in it. Every monitor has one, on the same draft. -->
<script setup lang="ts">
import { computed, onUnmounted, ref, watch } from 'vue';
import {
  assign,
  LAYOUT_NAMES,
  LAYOUTS,
  PICTURE_TITLES,
  suggest,
  unplacedIn,
  type LayoutChoice,
  type LayoutName,
} from '../layout';
import MonitorMap from './MonitorMap.vue';
import { shell } from './shell';

const { draft, here } = defineProps<{ draft: LayoutChoice; here: number }>();

const selected = ref(here);
const unplaced = computed(() => unplacedIn(draft).map((picture) => PICTURE_TITLES[picture]));

watch([() => here, () => draft.monitors.length], () => (selected.value = here));

function propose(layout: LayoutChoice): void {
  shell.request({ type: 'draftLayout', layout });
}

function pick(name: LayoutName): void {
  // Picking the same one again must not undo the technician's work.
  if (name !== draft.layout || unplaced.value.length > 0) propose(suggest(name, draft.monitors));
}

function selectByNumber({ key }: KeyboardEvent): void {
  if (draft.monitors[Number(key) - 1]) selected.value = Number(key) - 1;
}

addEventListener('keydown', selectByNumber);
onUnmounted(() => removeEventListener('keydown', selectByNumber));
</script>

<template>
  <div class="picker">
    <h2 id="layout" class="eyebrow">Layout</h2>
    <div class="buttons choices" role="group" aria-labelledby="layout">
      <button
        v-for="name in LAYOUT_NAMES"
        :key="name"
        type="button"
        :autofocus="name === draft.layout"
        :aria-pressed="name === draft.layout"
        :disabled="LAYOUTS[name].monitorCount > draft.monitors.length"
        @click="pick(name)"
      >
        {{ LAYOUTS[name].title }}
      </button>
    </div>
    <MonitorMap v-model="selected" :monitors="draft.monitors" />
    <h2 id="shows" class="eyebrow">Monitor {{ selected + 1 }} shows</h2>
    <div class="buttons choices" role="group" aria-labelledby="shows">
      <button
        v-for="picture in LAYOUTS[draft.layout].pictures"
        :key="picture"
        type="button"
        :aria-pressed="picture === draft.monitors[selected]?.shows"
        @click="propose(assign(draft, selected, picture))"
      >
        {{ PICTURE_TITLES[picture] }}
      </button>
    </div>
    <p v-if="unplaced.length > 0" class="error" role="alert">
      No monitor shows: {{ unplaced.join(', ') }}. Attach one, or pick another layout.
    </p>
    <div class="buttons ending">
      <button
        type="button"
        class="main"
        :disabled="unplaced.length > 0"
        @click="shell.request({ type: 'saveLayout', layout: draft })"
      >
        Save
      </button>
      <button type="button" @click="shell.request({ type: 'back' })">Cancel</button>
      <p class="muted">Click a monitor, or press its number.</p>
    </div>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  gap: 0.7em;
  max-width: 40em;
}

.choices button {
  padding-inline: 0.65em;
}

.map {
  margin-block: 0.6em;
}

.ending {
  align-items: center;
  margin-top: 0.4em;
  padding-top: 1em;
  border-top: 1px solid var(--line);
}

.ending p {
  margin-left: auto;
  font-size: 0.85em;
}
</style>
