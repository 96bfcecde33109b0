<!-- Narrows the library by pilot, day, map and scenario, or to what is pinned. -->
<script setup lang="ts">
import { Pin } from '@lucide/vue';
import type { SpoolFilter, SpoolList } from '@podbay/formats';

defineProps<{ choices: Pick<SpoolList, 'maps' | 'scenarios'> }>();
const filter = defineModel<SpoolFilter>({ required: true });

const MENUS = [
  { field: 'map', label: 'Map', choices: 'maps' },
  { field: 'scenario', label: 'Scenario', choices: 'scenarios' },
] as const;

function take(field: Exclude<keyof SpoolFilter, 'only'>, { target }: Event): void {
  filter.value = { ...filter.value, [field]: (target as HTMLInputElement).value };
}
</script>

<template>
  <div role="search">
    <input
      class="pilot"
      type="search"
      aria-label="Pilot"
      placeholder="Search by callsign"
      maxlength="120"
      :value="filter.pilot"
      @input="take('pilot', $event)"
    />
    <button
      type="button"
      class="action"
      :aria-pressed="filter.only === 'pinned'"
      @click="filter = { ...filter, only: filter.only ? undefined : 'pinned' }"
    >
      <Pin />Pinned
    </button>
    <select
      v-for="menu in MENUS"
      :key="menu.field"
      :aria-label="menu.label"
      :value="filter[menu.field] ?? ''"
      @change="take(menu.field, $event)"
    >
      <option value="">Any {{ menu.field }}</option>
      <option v-for="{ name, title } in choices[menu.choices]" :key="name" :value="name">
        {{ title }}
      </option>
    </select>
    <input type="date" aria-label="Day" :value="filter.day" @change="take('day', $event)" />
  </div>
</template>

<style scoped>
div {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5em;
  font-size: 0.9em;
}

.pilot {
  grid-column: span 2;
}

input,
select {
  min-width: 0;
  height: 2.3em;
  padding: 0 0.6em;
  border: 1px solid var(--line);
  background: var(--void);
  text-overflow: ellipsis;
}

::placeholder {
  color: var(--muted);
}

.action[aria-pressed='true'] {
  border-color: var(--amber);
  color: var(--amber);
}
</style>
