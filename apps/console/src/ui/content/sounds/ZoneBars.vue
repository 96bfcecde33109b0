<!-- A patch's zones, as bars over the 128 keys. Those that the note plays are lit. -->
<script setup lang="ts">
import { layersOf, NOTES, overlapOf, type PatchZone } from '@podbay/formats';
import { computed } from 'vue';
import { counted } from '../../kit/words';
import { rangeName } from './notes';

const { zones, note } = defineProps<{ zones: readonly PatchZone[]; note: number }>();

/** Zones that share no key share a row. */
const rows = computed(() => {
  const packed: PatchZone[][] = [];
  for (const zone of zones.toSorted((a, b) => a.keys[0] - b.keys[0])) {
    const row = packed.find((others) => others.every(({ keys }) => !overlapOf(keys, zone.keys)));
    if (row) row.push(zone);
    else packed.push([zone]);
  }
  return packed;
});
const lit = computed(() => layersOf(zones, note));
const shareOf = (keys: number): string => `${(100 * keys) / (NOTES.max + 1)}%`;
</script>

<template>
  <p class="eyebrow">{{ counted(zones.length, 'zone') }}</p>
  <ul aria-label="Zones" tabindex="0">
    <li v-for="(row, index) in rows" :key="index">
      <span
        v-for="(zone, place) in row"
        :key="place"
        :class="{ lit: lit.includes(zone) }"
        :style="{ left: shareOf(zone.keys[0]), width: shareOf(zone.keys[1] - zone.keys[0] + 1) }"
        :title="`${zone.sample.name}: ${rangeName(zone.keys)}`"
      >
        <b>{{ zone.sample.name }}</b> {{ rangeName(zone.keys) }}
      </span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 2px;
  max-height: 7.5rem;
  margin-top: 0.3rem;
  overflow-y: auto;
  scrollbar-width: thin;
}

li {
  position: relative;
  height: 1.7rem;
  background: var(--well);
}

span {
  position: absolute;
  inset-block: 0;
  overflow: hidden;
  border-left: 2px solid var(--tone, var(--edge));
  background: color-mix(in srgb, var(--tone, var(--edge)) 18%, var(--well));
  color: var(--tone, var(--muted));
  font-size: 0.8rem;
  line-height: 1.7rem;
  text-indent: 0.4rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

b {
  margin-right: 0.4rem;
}

.lit {
  --tone: var(--amber);
}
</style>
