<!-- The handle that a queued mission is dragged by, or moved by with the arrow keys. -->
<script setup lang="ts">
import { GripVertical } from '@lucide/vue';
import type { MissionView } from '@podbay/formats';
import { nextTick, useTemplateRef, watch } from 'vue';
import type { Step } from './moves';

const { mission } = defineProps<{ mission: MissionView }>();
defineEmits<{ step: [step: Step] }>();

const grip = useTemplateRef('grip');

// An element loses the focus when it is moved among its siblings.
watch(
  () => mission,
  async () => {
    if (document.activeElement !== grip.value) return;
    await nextTick();
    grip.value?.focus();
  },
);
</script>

<template>
  <button
    ref="grip"
    class="grip"
    :aria-label="`Move mission ${mission.id}`"
    title="Drag, or press the up and down arrows"
    @keydown.up.prevent="$emit('step', -1)"
    @keydown.down.prevent="$emit('step', 1)"
  >
    <GripVertical />
  </button>
</template>

<style scoped>
.grip {
  display: grid;
  flex: none;
  place-items: center;
  align-self: stretch;
  width: 2.25rem;
  padding: 0;
  border: 0;
  outline-offset: -2px;
  background: none;
  color: var(--muted);
  cursor: grab;
  touch-action: none;
}

.grip:hover {
  color: var(--text);
}
</style>
