<!-- A label above a control, and a hint or a fault below. The slot binds what ties them together. -->
<script setup lang="ts">
import { computed, useId } from 'vue';

const props = defineProps<{ label: string; hint?: string; fault?: string }>();

const id = useId();
const note = computed(() => props.fault ?? props.hint);
const control = computed(() => ({
  id,
  'aria-invalid': Boolean(props.fault),
  'aria-describedby': note.value ? `${id}-note` : undefined,
}));
</script>

<template>
  <div class="field">
    <label class="eyebrow" :for="id">{{ label }}</label>
    <slot :control="control" />
    <p v-if="note" :id="`${id}-note`" :class="['small', fault ? 'fault' : 'muted']">{{ note }}</p>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  align-content: start;
}

label {
  font-size: 0.75rem;
  letter-spacing: 0.12em;
  white-space: nowrap;
}

.fault {
  color: var(--red);
}
</style>
