<!-- Who is about to fly, and where. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import { arrangeCrowd } from '@podbay/render';
import type { Mission } from '@podbay/sim';
import { computed } from 'vue';

const { mission } = defineProps<{ mission: Mission }>();

const crowd = computed(() => arrangeCrowd(mission.seats, 4, 3));
</script>

<template>
  <p class="eyebrow next">Next up · {{ formatClock(mission.egg.length) }}</p>
  <h1>{{ mission.scenario.title }} on {{ mission.map.title }}</h1>
  <p class="brief">{{ mission.scenario.description }}</p>
  <section class="line-up" aria-label="Line-up" :style="{ fontSize: `${crowd.scale}em` }">
    <ul v-for="(column, index) in crowd.columns" :key="index">
      <li v-for="seat in column" :key="seat.index" :style="{ '--paint': seat.color }">
        <bdi class="callsign" :style="{ '--letters': seat.callsign.length }">{{
          seat.callsign
        }}</bdi>
        <span class="eyebrow">
          {{ seat.blueprint.title }} · {{ seat.blueprint.tons }} t
          <template v-if="seat.team">
            · <bdi>{{ seat.team }}</bdi></template
          >
          <template v-if="seat.bot"> · {{ seat.bot }} bot</template>
        </span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.next {
  color: var(--amber);
  font-size: 1em;
}

h1 {
  font-size: 3.2em;
}

.brief {
  margin-bottom: 0.6em;
  color: var(--muted);
}

.line-up,
ul {
  display: flex;
  gap: 0.7em;
}

ul {
  flex-direction: column;
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  align-content: center;
  justify-items: start;
  height: 4.35em;
  width: 20.5em;
  padding: 0 1em 0 1.7em;
  clip-path: var(--plate);
  background:
    linear-gradient(var(--paint) 0 0) left / 0.7em 100% no-repeat,
    linear-gradient(90deg, color-mix(in srgb, var(--paint) 22%, transparent), transparent 60%),
    rgb(16 23 31 / 92%);
  white-space: nowrap;
}

.callsign {
  max-width: 100%;
  overflow: hidden;
  font-family: var(--font-display);
  font-size: clamp(0.9em, 22em / var(--letters), 1.6em);
  font-weight: 700;
  line-height: 1.35;
  text-overflow: ellipsis;
}
</style>
