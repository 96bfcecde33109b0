<!-- Sends displays to windows of their own, and brings them back. -->
<script setup lang="ts">
import { kioskBridge, WINDOW_NAMES, WINDOW_TITLES, type WindowName } from '@podbay/station/kiosk';
import { ref } from 'vue';
import { openWindow, openWindows } from './detached';

const isBlocked = ref(false);

function toggle(name: WindowName): void {
  const opened = openWindows.get(name);
  if (opened) opened.window.close();
  else isBlocked.value = !openWindow(name);
}
</script>

<template>
  <p v-if="kioskBridge()" class="windows">
    The kiosk places this pod's displays. To move them, choose Monitors in its staff menu.
  </p>
  <div v-else class="windows">
    <p>
      Drag a window to its monitor, and press <kbd>F11</kbd> there. Close it to bring its displays
      back into the cockpit.
    </p>
    <div class="buttons" role="group" aria-label="Windows">
      <button
        v-for="name in WINDOW_NAMES"
        :key="name"
        type="button"
        class="key"
        :aria-pressed="openWindows.has(name)"
        @click="toggle(name)"
      >
        {{ WINDOW_TITLES[name] }}
      </button>
    </div>
    <p v-if="isBlocked" class="blocked" role="alert">
      The browser blocked the window. Allow pop-ups for this page.
    </p>
  </div>
</template>

<style scoped>
.windows {
  display: grid;
  gap: 0.7em;
  color: var(--muted);
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em;
}

.blocked {
  color: var(--red);
}
</style>
