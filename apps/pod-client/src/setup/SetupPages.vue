<!-- The set-up screen's pages, with the devices and the live test beside them. -->
<script setup lang="ts">
import type { Devices, StationPage } from '@podbay/station/browser';
import { computed, ref } from 'vue';
import SerialPorts from '../hardware/SerialPorts.vue';
import OpenEgg from '../solo/OpenEgg.vue';
import WindowButtons from '../windows/WindowButtons.vue';
import AxesPage from './AxesPage.vue';
import BindingsPage from './BindingsPage.vue';
import ComfortPage from './ComfortPage.vue';
import DeviceList from './DeviceList.vue';
import LiveTest from './LiveTest.vue';
import { edit } from './use-setup';

const { devices } = defineProps<{ station: StationPage; devices: Devices }>();
defineEmits<{ done: [] }>();

const PAGES = ['Bindings', 'Axes', 'Comfort', 'Pod'] as const;

const page = ref<(typeof PAGES)[number]>('Bindings');
const saving = computed(() => devices.saving.value);
</script>

<template>
  <div class="pages">
    <header>
      <h1>Set-up</h1>
      <bdi class="eyebrow">{{ station.status.value.orders?.station.name }}</bdi>
      <nav aria-label="Pages">
        <button
          v-for="name in PAGES"
          :key="name"
          type="button"
          :aria-current="name === page"
          @click="page = name"
        >
          {{ name }}
        </button>
      </nav>
      <p class="state" :class="saving.state" role="status">
        {{ { saved: 'Kept on the console', saving: 'Saving…', failed: 'Not saved' }[saving.state] }}
      </p>
      <button type="button" class="key main" @click="$emit('done')">Done</button>
    </header>

    <div class="page">
      <p v-if="saving.state === 'failed'" class="failure plate" role="alert">
        <span>
          <b>Not saved: {{ saving.reason }}</b> Your changes work on this pod until it is reloaded.
        </span>
        <button type="button" class="key" @click="edit(devices, (now) => ({ ...now }))">
          Save again
        </button>
      </p>
      <BindingsPage v-if="page === 'Bindings'" :devices />
      <AxesPage v-else-if="page === 'Axes'" :devices />
      <ComfortPage v-else-if="page === 'Comfort'" :devices />
      <div v-else class="sections">
        <section class="plate">
          <h2>RIO board and sign</h2>
          <SerialPorts :devices />
        </section>
        <section class="plate">
          <h2>More monitors</h2>
          <WindowButtons />
        </section>
        <section class="plate">
          <h2>Fly alone</h2>
          <OpenEgg :station />
        </section>
      </div>
    </div>

    <aside>
      <LiveTest :devices />
      <DeviceList :devices />
    </aside>
  </div>
</template>

<style scoped>
.pages {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 25em;
  gap: 1em;
  max-width: 92em;
  height: 100%;
  margin: auto;
  padding: 1.2em 1.6em 1.4em;
}

header {
  display: flex;
  grid-column: 1 / -1;
  gap: 1.2em;
  align-items: center;
}

h1 {
  font-size: 1.9em;
  white-space: nowrap;
}

header bdi {
  max-width: 14em;
  overflow: hidden;
  font-size: 1em;
  text-overflow: ellipsis;
  white-space: nowrap;
}

nav {
  display: flex;
  flex: 1;
  margin-left: 1em;
}

nav button {
  padding: 0.4em 1em;
  border: 0;
  border-bottom: 0.15em solid var(--line);
  background: none;
  color: var(--muted);
  font-family: var(--font-display);
  font-size: 1.15em;
  font-weight: 700;
  cursor: pointer;
}

nav [aria-current='true'] {
  border-color: var(--amber);
  color: var(--amber);
}

.state {
  color: var(--muted);
}

.failed,
.failure b {
  color: var(--red);
}

.page,
.sections,
aside {
  display: flex;
  flex-direction: column;
  gap: 1em;
  min-height: 0;
}

.sections {
  overflow-y: auto;
}

.sections h2 {
  margin-bottom: 0.6em;
}

.failure {
  display: flex;
  gap: 1em;
  align-items: center;
  justify-content: space-between;
}
</style>
