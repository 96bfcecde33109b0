<!-- The mech tech's messages, over the right of the dash. Each fades once there has been time to read it. -->
<script setup lang="ts">
import type { TechMessage } from './situation';

defineProps<{ messages: readonly TechMessage[] }>();
</script>

<template>
  <div class="tech" role="log" aria-label="Mech tech">
    <p
      v-for="{ serial, text } in messages"
      :key="serial"
      :class="{ cleared: text.startsWith('Cleared') }"
    >
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.tech {
  position: absolute;
  right: max(3em, 50% - 44em);
  bottom: calc(var(--dash) * var(--unit) + 3.2em);
  display: grid;
  gap: 0.2em;
  justify-items: end;
  font-size: 0.85em;
  font-weight: 500;
}

p {
  padding: 0.1em 0.7em;
  border-right: 0.25em solid;
  background: rgb(8 12 17 / 78%);
  color: var(--amber);
  animation: fade 0.6s 7s forwards;
}

.cleared {
  color: var(--green);
}

@keyframes fade {
  to {
    opacity: 0;
  }
}
</style>
