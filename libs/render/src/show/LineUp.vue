<!-- Who is about to fly, in what, and where. It goes inside a station's backdrop. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import { computed } from 'vue';
import FittedName from '../screens/FittedName.vue';
import { billingOf, dealCards, GAP_EMS } from './line-up';
import PilotCard from './PilotCard.vue';
import PortraitStudio from './PortraitStudio.vue';
import ShowCard from './ShowCard.vue';

const { mission } = defineProps<{ mission: Mission }>();

/** More would be too small to tell apart, and not worth the time to draw. */
const MAX_PICTURES = 32;

const seats = computed(() => billingOf(mission.seats));
const deals = computed(() => ({
  wide: dealCards(mission.seats.length, { width: 64, height: 24 }),
  tall: dealCards(mission.seats.length, { width: 28, height: 43 }),
}));
/** The mission's content holds only these mechs, so another needs a new studio. */
const vehicles = computed(() =>
  [...new Set(mission.seats.map(({ blueprint }) => blueprint.name))].sort().join(),
);

function styleOf(isTall: boolean): Record<string, string | number> {
  const { columns, card, scale } = deals.value[isTall ? 'tall' : 'wide'];
  return {
    '--card-width': `${card.width}em`,
    '--card-height': `${card.height}em`,
    // Half a gap to spare, so that rounding never wraps a card.
    width: `${columns * (card.width + GAP_EMS) - GAP_EMS / 2}em`,
    gap: `${GAP_EMS}em`,
    fontSize: `${scale}em`,
  };
}
</script>

<template>
  <ShowCard v-slot="{ isTall }">
    <header>
      <p class="eyebrow next">Next up · {{ formatClock(mission.egg.length) }}</p>
      <h1><FittedName :name="`${mission.scenario.title} on ${mission.map.title}`" centred /></h1>
      <p class="brief">{{ mission.scenario.description }}</p>
    </header>
    <section aria-label="Line-up">
      <PortraitStudio :key="vehicles" :mission>
        <ul :style="styleOf(isTall)">
          <PilotCard
            v-for="seat in seats"
            :key="seat.index"
            :mission
            :seat
            :upright="deals[isTall ? 'tall' : 'wide'].upright"
            :pictured="seats.length <= MAX_PICTURES"
          />
        </ul>
      </PortraitStudio>
    </section>
  </ShowCard>
</template>

<style scoped>
header {
  width: 100%;
}

.next {
  color: var(--amber);
  font-size: 1em;
}

h1 {
  font-size: 3em;
  line-height: 1.25;
}

.brief {
  color: var(--muted);
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  width: var(--card-width);
  height: var(--card-height);
}
</style>
