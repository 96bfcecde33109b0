<!-- The mechs, lightest first, and what the chosen one is like. -->
<script setup lang="ts">
import type { OfferedMech } from '@podbay/formats';
import { computed } from 'vue';
import MechFigure from './MechFigure.vue';

const { mechs } = defineProps<{ mechs: OfferedMech[] }>();
const vehicle = defineModel<string>({ required: true });

const chosen = computed(() => mechs.find((mech) => mech.vehicle === vehicle.value));
</script>

<template>
  <fieldset>
    <legend class="eyebrow">Mech</legend>
    <div class="hangar">
      <label v-for="mech in mechs" :key="mech.vehicle" class="option">
        <input v-model="vehicle" type="radio" name="mech" :value="mech.vehicle" />
        <MechFigure class="figure" :mech />
        <b>{{ mech.title }}</b>
        <small>{{ mech.tons }} tons</small>
      </label>
    </div>
    <p class="description" aria-live="polite">{{ chosen?.description }}</p>
  </fieldset>
</template>

<style scoped>
.hangar {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem;
}

.option {
  justify-items: center;
  padding-inline: 0.4rem;
}

.figure {
  width: 100%;
  height: 5.2rem;
  margin-bottom: 0.4rem;
  color: var(--muted);
}

:checked + .figure {
  color: var(--amber);
}

/* As tall as the longest, so that the levels hold still. */
.description {
  min-height: 3lh;
  margin-top: 0.7rem;
  padding-left: 0.8rem;
  border-left: 3px solid var(--amber);
  font-size: 0.95rem;
}
</style>
