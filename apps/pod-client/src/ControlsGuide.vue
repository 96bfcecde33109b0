<!-- The controls, as this pilot's experience level and mech have them. -->
<script setup lang="ts">
import type { Seat } from '@podbay/sim';
import { computed } from 'vue';
import { guideOf } from './controls-guide';

const { seat, brief, keyboard } = defineProps<{
  seat: Seat;
  keyboard: boolean;
  gamepad: boolean;
  /** Only what it takes to fight. */
  brief?: boolean;
}>();

const rows = computed(() =>
  guideOf(seat).filter(({ extra, pad }) => !(brief && extra) && (keyboard || pad)),
);
</script>

<template>
  <table class="guide" aria-label="Controls">
    <tr v-for="row in rows" :key="row.does">
      <th scope="row">
        {{ row.does }} <span v-if="row.detail" class="detail">{{ row.detail }}</span>
      </th>
      <td v-if="keyboard">
        <kbd v-for="key in row.keys" :key="key">{{ key }}</kbd>
      </td>
      <td v-if="gamepad" class="pad">{{ row.pad }}</td>
    </tr>
  </table>
</template>

<style scoped>
.guide {
  border-collapse: collapse;
  text-align: left;
  white-space: nowrap;
}

th {
  font-weight: 400;
}

td {
  padding: 0.2em 0 0.2em 1em;
}

kbd + kbd {
  margin-left: 0.3em;
}

.detail {
  color: var(--amber);
}

.pad {
  color: var(--cyan);
}
</style>
