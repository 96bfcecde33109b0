<!-- The patches to choose from, found by their name or their pack's. -->
<script setup lang="ts">
import { Repeat, SearchX } from '@lucide/vue';
import type { PatchListing } from '@podbay/render/sound';
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { computed, ref } from 'vue';
import EmptyState from '../../kit/EmptyState.vue';
import { useOrigins } from '../origins';
import OriginTag from '../OriginTag.vue';

const { patches } = defineProps<{ patches: readonly PatchListing[] }>();
const chosen = defineModel<PatchListing>({ required: true });

const origins = useOrigins();
const search = ref('');
/** The venue's own come first. */
const found = computed(() => {
  const words = search.value.trim().toLowerCase();
  return patches
    .map((patch) => {
      const own = [patch.file, ...patch.assets].find((file) => origins.value?.has(file));
      return { patch, own, pack: own && origins.value?.get(own)?.title };
    })
    .filter(({ patch, pack }) => `${patch.name} ${pack ?? ''}`.toLowerCase().includes(words))
    .sort((a, b) => Number(!a.own) - Number(!b.own));
});

function choose(name: unknown): void {
  chosen.value = patches.find((patch) => patch.name === name) ?? chosen.value;
}
</script>

<template>
  <div class="panel patches">
    <input
      v-model="search"
      class="input"
      type="search"
      aria-label="Find a patch"
      placeholder="Find a patch"
    />
    <RadioGroupRoot
      v-if="found.length > 0"
      class="names"
      aria-label="Patch"
      :model-value="chosen.name"
      @update:model-value="choose"
    >
      <RadioGroupItem
        v-for="{ patch, own } in found"
        :key="patch.name"
        :value="patch.name"
        as-child
      >
        <button>
          <bdi>{{ patch.name }}</bdi>
          <Repeat v-if="patch.loops" class="muted" role="img" aria-label="loops" />
          <OriginTag v-if="own" :file="own" />
        </button>
      </RadioGroupItem>
    </RadioGroupRoot>
    <EmptyState v-else :icon="SearchX" title="Nothing matches"
      >No patch or pack has that in its name.</EmptyState
    >
  </div>
</template>

<style scoped>
.patches {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.4rem;
  align-items: start;
  height: 15rem;
  padding: 0.4rem;

  @media (width >= 70rem) {
    height: 100%;
  }
}

.names {
  max-height: 100%;
  overflow-y: auto;
  scrollbar-width: thin;
}

button {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  align-items: center;
  width: 100%;
  min-height: 2.1rem;
  padding: 0.25rem 0.6rem;
  border: 0;
  outline-offset: -2px;
  background: none;
  font-size: 0.92rem;
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;

  @media (pointer: coarse) {
    min-height: var(--control-height);
  }

  &:hover {
    background: var(--raised);
  }

  &[aria-checked='true'] {
    background: var(--raised);
    box-shadow: inset 3px 0 var(--amber);
    color: var(--amber);
  }
}

bdi:first-child {
  flex: auto;
}

.lucide {
  font-size: 0.75rem;
}
</style>
