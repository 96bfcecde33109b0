<!-- Who else is flying: the pilot's own team first, and then those against them. -->
<script setup lang="ts">
import type { Seat } from '@podbay/sim';
import { computed } from 'vue';

const { seats, seat } = defineProps<{ seats: readonly Seat[]; seat?: Seat }>();

const MOST_NAMED = 8;
const sides = computed(() => {
  const teams = new Set([...(seat ? [seat] : []), ...seats].map(({ team }) => team));
  return [...teams]
    .map((team) => ({
      team,
      pilots: seats.filter((other) => other.team === team && other.index !== seat?.index),
    }))
    .filter(({ team, pilots }) => team !== null || pilots.length > 0);
});
const mostNamed = computed(() => Math.ceil(MOST_NAMED / sides.value.length));

function headingOf(team: string | null): string {
  if (!seat) return 'Flying';
  return team !== null && team === seat.team ? 'Your team' : 'Against';
}
</script>

<template>
  <dl>
    <template v-for="{ team, pilots } in sides" :key="team ?? ''">
      <dt class="eyebrow">{{ headingOf(team) }}</dt>
      <dd>
        <b v-if="team !== null">{{ team }}</b>
        <bdi
          v-for="pilot in pilots.slice(0, mostNamed)"
          :key="pilot.index"
          :style="{ '--paint': pilot.teamColor }"
        >
          {{ pilot.callsign }}
        </bdi>
        <span v-if="pilots.length > mostNamed">and {{ pilots.length - mostNamed }} more</span>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.4em 1em;
  align-items: baseline;
  margin: 0;
  font-size: 0.85em;
}

dd {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em 0.4em;
  margin: 0;
  white-space: nowrap;
}

b {
  text-transform: uppercase;
  unicode-bidi: isolate;
}

bdi {
  max-width: 9em;
  padding: 0 0.5em;
  overflow: hidden;
  border-left: 0.3em solid var(--paint);
  background: var(--raised);
  text-overflow: ellipsis;
}
</style>
