<!-- `/sign` lists the pods, and `/sign?pod=ID` is that pod's sign, for a small screen on top of it. -->
<script setup lang="ts">
import { MAX_PAGE_SIZE, type List, type Sign } from '@podbay/formats';
import { PodbayLogo } from '@podbay/render/screens';
import { keepAsking } from '@podbay/station/browser';
import { keepUpdated } from '@podbay/station/updates';
import { onUnmounted, ref, shallowRef, watchEffect } from 'vue';
import DotSign from './DotSign.vue';

/** A console that loses power never closes the connection. */
const PATIENCE_MS = 5000;

const podId = new URLSearchParams(location.search).get('pod');
const shown = shallowRef<Sign | null>(null);
/** Null until the console has answered. */
const pods = shallowRef<Sign[] | null>(null);
const isOffline = ref(false);

/** Null when the console says that there is no such thing. */
async function read<T>(path: string): Promise<T | null> {
  const response = await fetch(`/api/${path}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 400 || response.status === 404) return null;
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as T;
}

async function ask(): Promise<{ sign: Sign | null; list: List<Sign> | null }> {
  const sign = podId && /^\d+$/.test(podId) ? await read<Sign>(`signs/${podId}`) : null;
  return { sign, list: sign ? null : await read<List<Sign>>(`signs?limit=${MAX_PAGE_SIZE}`) };
}

onUnmounted(
  keepAsking(
    ask,
    ({ sign, list }) => {
      [shown.value, pods.value, isOffline.value] = [sign, list?.items ?? null, false];
    },
    () => (isOffline.value = true),
  ),
);
keepUpdated(() => !isOffline.value && !shown.value?.standing);
watchEffect(() => (document.title = `${shown.value?.pod ?? 'Pod'} sign · Podbay`));

function fillScreen(): void {
  if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}
</script>

<template>
  <main v-if="shown" class="whole" @click="fillScreen">
    <DotSign :sign="shown" />
    <p v-if="isOffline" role="status" class="eyebrow">Reconnecting</p>
  </main>
  <main v-else class="chooser">
    <PodbayLogo />
    <h1>Which pod is this sign on?</h1>
    <p v-if="isOffline" role="status">The console is not answering. This page will keep trying.</p>
    <p v-else-if="!pods" role="status">Looking for the pods…</p>
    <p v-else-if="pods.length === 0" role="status">
      No pod has been paired yet. Each will appear here as soon as it is.
    </p>
    <p v-else-if="podId !== null" role="status">There is no pod “{{ podId }}”. Pick another.</p>
    <p v-else>Pick one, and keep its address as this screen’s home page.</p>
    <ul>
      <li v-for="sign in pods" :key="sign.id">
        <a :href="`/sign?pod=${sign.id}`">
          <DotSign :sign aria-hidden="true" />
          <bdi>{{ sign.pod }}</bdi>
        </a>
      </li>
    </ul>
  </main>
</template>

<style scoped>
.whole {
  position: fixed;
  inset: 0;
  cursor: none;
}

.whole p {
  position: absolute;
  right: 1em;
  bottom: 0.4em;
}

.chooser {
  display: grid;
  gap: 0.8em;
  max-width: 64em;
  margin: auto;
  padding: clamp(1em, 4vw, 3em);
}

h1 {
  font-size: clamp(1.3em, 4vw, 2em);
}

p {
  color: var(--muted);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(16em, 100%), 1fr));
  gap: 1em;
  margin: 0.5em 0 0;
  padding: 0;
  list-style: none;
}

a {
  display: grid;
  border: 1px solid var(--line);
  background: var(--panel);
  color: inherit;
  font-family: var(--font-display);
  font-weight: 700;
  text-decoration: none;
}

a:hover {
  border-color: var(--amber);
}

bdi {
  padding: 0.5em 0.8em;
  overflow-wrap: anywhere;
}
</style>
