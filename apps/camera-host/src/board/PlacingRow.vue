<!-- A pilot's place and points, in a mission, a day or a league. -->
<script setup lang="ts">
import { FittedName } from '@podbay/render/screens';

defineProps<{
  rank: number | null;
  callsign: string;
  points: number | null;
  color?: string;
  /** A word or two after the callsign. */
  note?: string | undefined;
}>();
</script>

<template>
  <li :class="{ first: rank === 1 && points }">
    <span class="rank">{{ rank ?? '–' }}</span>
    <span v-if="color" class="paint" :style="{ background: color }" />
    <FittedName :name="callsign" class="callsign" />
    <small v-if="note">{{ note }}</small>
    <span class="points">{{ points }}</span>
  </li>
</template>

<style scoped>
.rank {
  flex: none;
  min-width: 1.25em;
  color: var(--muted);
  font-size: 0.8em;
  font-weight: 500;
  text-align: center;
}

.paint {
  flex: none;
  width: 0.22em;
  height: 0.8em;
  transform: skewX(-14deg);
}

.callsign {
  flex: 1;
}

small {
  color: var(--muted);
  font-size: 0.6em;
  font-weight: 500;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.points {
  color: var(--cyan);
}

small + .points {
  min-width: 2.5em;
  text-align: right;
}

.first,
.first :is(.rank, .points) {
  color: var(--amber);
}
</style>
