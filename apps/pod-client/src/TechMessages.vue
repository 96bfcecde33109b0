<!-- The mech tech's messages, over the weapons display. Each fades once there has been time to read it. -->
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
  right: 2.9em;
  bottom: 12.4em;
  display: grid;
  gap: 0.2em;
  justify-items: end;
  font-size: 0.8em;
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
