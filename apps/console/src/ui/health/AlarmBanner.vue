<!-- The worst of what is wrong, across the top of every page. The health page has the rest. -->
<script setup lang="ts">
import { Siren, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { liveAlarms } from '../api/live-desk';
import DismissButton from './DismissButton.vue';

/** More would push the desk off the screen just when it is needed. */
const MAX_SHOWN = 3;

const shown = computed(() => liveAlarms.value.slice(0, MAX_SHOWN));
const moreCount = computed(() => liveAlarms.value.length - shown.value.length);
</script>

<template>
  <section v-if="shown.length > 0" aria-label="Alarms">
    <div
      v-for="(alarm, index) in shown"
      :key="alarm.key"
      :class="['line', alarm.level]"
      role="alert"
    >
      <component :is="alarm.level === 'alarm' ? Siren : TriangleAlert" />
      <strong>{{ alarm.level }}</strong>
      <p>{{ alarm.message }}</p>
      <DismissButton :alarm="alarm" />
      <RouterLink v-if="index === 0" to="/health">
        {{ moreCount > 0 ? `${moreCount} more` : 'Health' }}
      </RouterLink>
    </div>
  </section>
</template>

<style scoped>
.line {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  min-height: 2.75rem;
  padding: 0.35rem clamp(1rem, 2vw, 2rem);
  border-bottom: 1px solid var(--void);
}

.alarm {
  background: var(--red);
  color: var(--void);
  font-weight: 500;
}

.warning {
  background: color-mix(in srgb, var(--amber) 18%, var(--well));
}

.warning > :is(.lucide, strong) {
  color: var(--amber);
}

strong {
  min-width: 5.4rem;
  font-family: var(--font-display);
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

p {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

a {
  color: inherit;
  font-weight: 700;
  white-space: nowrap;
}

@media print {
  section {
    display: none;
  }
}
</style>
