<!-- The controls, as this pilot's experience level has them. -->
<script setup lang="ts">
import type { Level } from '@podbay/formats';
import { HANDLING } from '@podbay/sim';
import { computed } from 'vue';

const { experience } = defineProps<{
  experience: Level;
  keyboard: boolean;
  gamepad: boolean;
  /** Only what it takes to fight. */
  brief?: boolean;
}>();

const rows = computed(() => {
  const { stickTwists, triggerGroups } = HANDLING[experience];
  return [
    { does: 'Forward, back', keys: ['W', 'S'], pad: 'Left stick ↕' },
    { does: 'Turn', keys: ['A', 'D'], pad: 'Left stick ↔' },
    { does: stickTwists ? 'Twist, aim' : 'Aim', keys: ['Mouse', 'Arrows'], pad: 'Right stick' },
    { does: triggerGroups ? 'Trigger 1' : 'Fire', keys: ['Space', 'Click'], pad: 'RT' },
    ...(triggerGroups ? [{ does: 'Trigger 2', keys: ['F', 'Right click'], pad: 'LT' }] : []),
    { does: 'Centre the torso', keys: ['C'], pad: 'LB', extra: !stickTwists },
    { does: 'Walk', keys: ['Shift'], pad: 'Ease the stick', extra: true },
    { does: 'Look left, right, back, down', keys: ['Q', 'E', 'R', 'Z'], pad: 'D-pad', extra: true },
    { does: 'Eject (hold)', keys: ['X'], pad: 'B', extra: true },
  ];
});
</script>

<template>
  <table class="guide" aria-label="Controls">
    <tr v-for="row in rows.filter(({ extra }) => !(brief && extra))" :key="row.does">
      <th scope="row">{{ row.does }}</th>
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

.pad {
  color: var(--cyan);
}
</style>
