<!-- Fills a monitor with its number and what it will show, inside a frame that marks its edges. -->
<script setup lang="ts">
import { computed } from 'vue';
import { draftOf, PICTURE_TITLES } from '../layout';
import LayoutPicker from './LayoutPicker.vue';
import type { ViewOf } from './shell';

const { view } = defineProps<{ view: ViewOf<'identify'> }>();

const draft = computed(() => draftOf(view.draft, view.monitors));
const monitor = computed(() => draft.value.monitors[view.here]);
</script>

<template>
  <section v-if="monitor" class="identify" :class="{ unused: !monitor.shows }">
    <header>
      <h1 :aria-label="`Monitor ${view.here + 1}`">{{ view.here + 1 }}</h1>
      <p class="shows" role="status">
        {{ monitor.shows ? PICTURE_TITLES[monitor.shows] : 'Not used' }}
      </p>
      <p class="muted" dir="auto">{{ monitor.label }}</p>
      <p class="muted">{{ monitor.bounds.width }}×{{ monitor.bounds.height }}</p>
    </header>
    <LayoutPicker :draft :here="view.here" />
  </section>
</template>

<style scoped>
.identify {
  --lamp: var(--amber);
  position: absolute;
  inset: 0;
  display: grid;
  grid-template-columns: 13em minmax(0, 38em);
  gap: 1em 2em;
  place-content: safe center;
  align-items: center;
  padding: 1em 1.5em;
  overflow-y: auto;
  border: 0.4em solid var(--lamp);
  background: radial-gradient(90% 70% at 50% -10%, rgb(95 220 240 / 11%), transparent), var(--void);
}

.unused {
  --lamp: var(--muted);
}

header {
  text-align: center;
  overflow-wrap: anywhere;
}

h1 {
  color: var(--lamp);
  font-size: 14em;
  line-height: 0.9;
  white-space: nowrap;
}

.shows {
  font-family: var(--font-display);
  font-size: 1.9em;
  font-weight: 700;
}

@media (orientation: portrait) {
  .identify {
    grid-template-columns: minmax(0, 38em);
  }
}
</style>
