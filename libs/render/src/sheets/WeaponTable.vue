<!-- How true each weapon was. -->
<script setup lang="ts">
import type { PilotSheet } from '@podbay/formats';
import { computed } from 'vue';
import { accuracyOf, figure } from './figures';

const { weapons, maxRows } = defineProps<{ weapons: PilotSheet['weapons']; maxRows: number }>();

/** The most used. */
const rows = computed(() =>
  weapons
    .filter(({ shots }) => shots > 0)
    .sort((a, b) => b.shots - a.shots)
    .slice(0, maxRows),
);
</script>

<template>
  <div>
    <h3>Accuracy <small>hits / shots</small></h3>
    <table v-if="rows.length > 0" aria-label="Accuracy">
      <tbody>
        <tr
          v-for="(weapon, index) in rows"
          :key="index"
          :style="{ '--share': accuracyOf([weapon]) }"
        >
          <th scope="row" class="start">
            <span data-fit>{{ weapon.title }}</span>
          </th>
          <td class="count">{{ figure(weapon.hits) }} / {{ figure(weapon.shots) }}</td>
          <td class="share">{{ accuracyOf([weapon]) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else>Not a shot fired.</p>
  </div>
</template>

<style scoped>
tr {
  height: 4.9mm;
  line-height: 3.6mm;
  vertical-align: baseline;
  background: linear-gradient(90deg, var(--lamp) var(--share), #eceef0 0) 0 3.5mm / 100% 0.5mm
    no-repeat;
}

.count {
  width: 16mm;
  color: var(--soft);
  font-size: 6.5pt;
}

.share {
  width: 8.5mm;
}
</style>
