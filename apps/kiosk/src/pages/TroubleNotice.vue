<!-- Tells staff why the station is not up, and asks for any decision that only they may make. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Trouble } from '../shell/bridge';
import { shell } from './shell';
import { explain } from './troubles';

const { trouble } = defineProps<{ trouble: Trouble; address: string }>();

const why = computed(() => explain(trouble));
</script>

<template>
  <section class="notice" :aria-label="why.headline">
    <h2>{{ why.headline }}</h2>
    <p v-if="trouble.kind === 'certificate'">
      Trust it only if this SHA-256 fingerprint is that of the console's own certificate.
      <code>{{ trouble.fingerprint }}</code>
    </p>
    <p v-else dir="auto">{{ why.detail }}</p>
    <button
      v-if="trouble.kind === 'certificate'"
      type="button"
      @click="shell.request({ type: 'trust', fingerprint: trouble.fingerprint })"
    >
      Trust this certificate
    </button>
    <button
      v-else-if="trouble.kind === 'stranger'"
      type="button"
      @click="shell.request({ type: 'connect', url: address })"
    >
      Move this station to it
    </button>
  </section>
</template>

<style scoped>
.notice {
  display: grid;
  gap: 0.5em;
  justify-items: start;
  padding: 0.8em 1em;
  border-left: 0.25em solid var(--amber);
  background: var(--panel);
  font-size: 0.9em;
}

h2 {
  color: var(--amber);
  font-size: 1.15em;
}

/* A fingerprint breaks into two lines of sixteen bytes. */
code {
  display: block;
  max-width: 48.5ch;
  margin-top: 0.3em;
  color: var(--cyan);
  word-break: break-all;
}
</style>
