<!-- One step of the podium, with the pilots who share it and their mechs. -->
<script setup lang="ts">
import type { Mission } from '@podbay/sim';
import { computed } from 'vue';
import FittedName from '../screens/FittedName.vue';
import type { Step } from './podium';
import SeatPortrait from './SeatPortrait.vue';

const { step, mission } = defineProps<{ step: Step; mission: Mission }>();

const MAX_NAMES = 3;

const named = computed(() => step.pilots.slice(0, MAX_NAMES));
const seats = computed(() =>
  named.value.flatMap(({ name }) => mission.seats.find(({ callsign }) => callsign === name) ?? []),
);
</script>

<template>
  <li :class="`place-${step.place}`" :value="step.place">
    <div class="mechs">
      <SeatPortrait v-for="seat in seats" :key="seat.index" :mission :seat class="mech" />
    </div>
    <div class="block" :class="{ shared: named.length > 1 }">
      <FittedName v-for="{ name } in named" :key="name" :name centred class="name" />
      <p v-if="step.pilots.length > named.length" class="eyebrow">
        and {{ step.pilots.length - named.length }} more
      </p>
      <p class="points">{{ step.pilots[0]?.score }} <span class="eyebrow">points</span></p>
      <p class="place" aria-hidden="true">{{ step.place }}</p>
    </div>
  </li>
</template>

<style scoped>
li {
  width: 12.5em;
  min-width: 0;
  font-family: var(--font-display);
  animation: rise 0.6s var(--wait) backwards;
}

.place-1 {
  --medal: var(--amber);
  --height: 11.5em;
  --wait: 0.6s;
  order: 2;
}

.place-2 {
  --medal: #c5d2de;
  --height: 9.7em;
  --wait: 0.3s;
  order: 1;
}

.place-3 {
  --medal: #d08a55;
  --height: 8.2em;
  --wait: 0s;
  order: 3;
}

.mechs {
  display: flex;
  height: 11.5em;
  background: radial-gradient(
    50% 90% at bottom,
    color-mix(in srgb, var(--medal) 38%, transparent),
    transparent
  );
}

/* A picture has a margin under its feet. */
.mech {
  flex: 1;
  margin: 0 -0.6em -0.6em;
}

.block {
  display: flex;
  flex-direction: column;
  height: var(--height);
  padding: 0.7em 0.5em 0.2em;
  border-top: 0.3em solid var(--medal);
  background:
    linear-gradient(color-mix(in srgb, var(--medal) 24%, transparent), transparent),
    rgb(16 23 31 / 92%);
}

.name {
  flex: none;
  font-size: 1.6em;
  font-weight: 700;
  line-height: 1.3;
}

.points {
  font-size: 1.1em;
  font-weight: 700;
}

.place {
  margin-top: auto;
  color: var(--medal);
  font-size: calc(var(--height) * 0.36);
  font-weight: 700;
  line-height: 1.05;
}

.shared {
  padding-top: 0.3em;

  .name,
  .points {
    font-size: 0.95em;
    line-height: 1.25;
  }

  .place {
    font-size: calc(var(--height) * 0.2);
  }
}

@keyframes rise {
  from {
    opacity: 0;
    translate: 0 2em;
  }
}

@media (prefers-reduced-motion) {
  li {
    animation: none;
  }
}
</style>
