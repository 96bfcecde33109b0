<!-- Gives the screens inside it their missions' assets, and says when those are coming or missing. -->
<script setup lang="ts">
import { nameAssets, type AssetNews } from '@podbay/formats';
import { computed, provide, shallowReactive, type Ref } from 'vue';
import { ASSET_SUPPLIER, type AssetSupplier } from './use-assets';

const { loader } = defineProps<{ loader: AssetSupplier }>();

const orders = shallowReactive(new Map<AbortSignal, Readonly<Ref<AssetNews>>>());
const news = computed(() => [...orders.values()].at(-1)?.value);

provide(ASSET_SUPPLIER, {
  source: loader.source,
  order(assets, signal) {
    const ordered = loader.order(assets, signal);
    orders.set(signal, ordered);
    signal.addEventListener('abort', () => orders.delete(signal));
    return ordered;
  },
});
</script>

<template>
  <slot />
  <p v-if="news?.isAwaited" class="supply fetching" role="status">
    Fetching this mission’s models and sounds
    <progress aria-label="Fetched" :value="news.fetched" :max="news.total" />
  </p>
  <p v-else-if="news?.missing.length" :key="news.missing.join()" class="supply short" role="status">
    <b>Shown with stand-ins.</b> Missing: <bdi>{{ nameAssets(news.missing) }}</bdi>
  </p>
</template>

<style scoped>
.supply {
  position: absolute;
  inset: 0.9em 0 auto;
  z-index: 9;
  width: fit-content;
  max-width: min(90%, 44em);
  margin: auto;
  padding: 0.45em 1.2em;
  clip-path: var(--plate);
  background: var(--raised);
  font-size: 0.85em;
  text-align: center;
  overflow-wrap: anywhere;
  pointer-events: none;
}

/* What the browser has kept arrives too soon to be worth a word. */
.fetching {
  animation: unseen 0.3s;
}

/* Clear of the mission's clock. */
.short {
  top: 21%;
  animation: unseen 0s 20s forwards;
}

b {
  color: var(--amber);
}

progress {
  display: block;
  width: 100%;
  height: 0.25em;
  margin-top: 0.35em;
  border: 0;
  background: var(--line);
  appearance: none;
}

progress::-webkit-progress-bar {
  background: none;
}

progress::-webkit-progress-value {
  background: var(--cyan);
}

progress::-moz-progress-bar {
  background: var(--cyan);
}

@keyframes unseen {
  from,
  to {
    visibility: hidden;
  }
}
</style>
