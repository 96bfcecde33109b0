<!-- The page of a pod's other window. It stands empty until the pod that opened it fills it. -->
<script setup lang="ts">
import { loadFonts } from '@podbay/render';
import { WINDOW_TITLES, type WindowName } from '@podbay/station/kiosk';
import { buildIn, keepUpdated } from '@podbay/station/updates';
import { onMounted } from 'vue';
import { displaysIn, MOUNT_ID, type Greeting } from './kinds';

const GREETING_MS = 500;

const { name } = defineProps<{ name: WindowName }>();

const title = WINDOW_TITLES[name];
const pod = window.opener as Window | null;

document.title = `${title} · Podbay`;
// The pod's displays need the styles of the pod's own build, so it follows the pod.
keepUpdated(() => pod?.closed === false && buildIn(pod.document) !== buildIn(document));
onMounted(async () => {
  await loadFonts();
  const greeting: Greeting = { displayWindow: name };
  setInterval(() => pod?.postMessage(greeting, location.origin), GREETING_MS);
});
</script>

<template>
  <main :aria-label="title" @contextmenu.prevent>
    <div :id="MOUNT_ID" class="mount" :style="{ '--count': displaysIn(name).length }" />
    <div class="standby">
      <h1>{{ title }}</h1>
      <p v-if="pod" role="status" class="eyebrow">Waiting for the pod</p>
      <p v-else>Open this window from the pod: press <kbd>F10</kbd> there.</p>
    </div>
  </main>
</template>

<style scoped>
main {
  position: fixed;
  inset: 0;
  display: grid;
  place-items: center;
  overflow: hidden;
  background: linear-gradient(var(--raised), var(--void));
  user-select: none;
}

/* A display is about as tall as it is wide. */
.mount {
  display: grid;
  grid-template-columns: repeat(var(--count), min(100vw / var(--count), 100vh));
  align-items: center;
}

.mount:empty,
.mount:not(:empty) + .standby {
  display: none;
}

.standby {
  display: grid;
  gap: 0.6em;
  padding: 1em;
  text-align: center;
}
</style>
