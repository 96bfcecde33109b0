<!-- The controls, as this pilot's level and mech have them, on the devices that are attached. -->
<script setup lang="ts">
import type { Seat } from '@podbay/sim';
import type { Devices } from '@podbay/station/browser';
import { computed } from 'vue';
import { guideOf } from './controls-guide';

const { seat, devices } = defineProps<{
  seat: Seat;
  devices: Devices;
  /** Only what it takes to fight, and small. */
  brief?: boolean;
}>();

/** With no more rows than this there is room to make them larger. */
const FEW_ROWS = 6;

const lines = computed(() =>
  guideOf(seat, {
    labelsOf: (...actions) => devices.labelsOf(...actions),
    usesMouse: !devices.hasGamepad.value,
  }),
);
const essentials = computed(() => lines.value.filter(({ isExtra }) => !isExtra));
const extras = computed(() => lines.value.filter(({ isExtra }) => isExtra));
</script>

<template>
  <section class="guide" :class="brief ? 'brief' : 'full'" aria-label="Controls">
    <table :class="{ few: essentials.length <= FEW_ROWS }">
      <tr v-for="{ does, detail, labels } in essentials" :key="does + detail + labels">
        <th scope="row">
          {{ does }} <span v-if="detail" class="detail">{{ detail }}</span>
        </th>
        <td>
          <kbd v-for="label in labels" :key="label">{{ label }}</kbd>
        </td>
      </tr>
    </table>
    <ul v-if="!brief">
      <li v-for="{ does, labels } in extras" :key="does">
        <span>{{ does }}</span>
        <kbd v-for="label in labels" :key="label">{{ label }}</kbd>
      </li>
    </ul>
  </section>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  text-align: left;
  white-space: nowrap;
}

th {
  font-weight: 400;
}

td {
  padding: 0.15em 0 0.15em 1em;
  text-align: right;
}

kbd + kbd {
  margin-left: 0.3em;
}

.detail {
  color: var(--amber);
}

.brief kbd {
  font-size: 1em;
}

.full table {
  font-family: var(--font-display);
  font-size: 1.2em;
}

.full .few {
  font-size: 1.5em;
}

.full .few td {
  padding-block: 0.3em;
}

.full tr {
  border-bottom: 1px solid var(--line);
}

.full td kbd {
  border-color: color-mix(in srgb, var(--cyan) 45%, var(--line));
  color: var(--cyan);
  font-family: inherit;
  font-weight: 700;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em 1.3em;
  /* It wraps to the table's width, and never widens the guide. */
  contain: inline-size;
  margin: 0.9em 0 0;
  padding: 0;
  color: var(--muted);
  list-style: none;
  white-space: nowrap;
}

li span {
  margin-right: 0.5em;
}
</style>
