<!-- Who flies next, in which pod, and how long they have to wait. -->
<script setup lang="ts">
import type { BoardQueue, QueuedFlight } from '@podbay/formats';
import { FittedName } from '@podbay/render/screens';
import BoardCard from './BoardCard.vue';
import BoardPanel from './BoardPanel.vue';
import CardFigure from './CardFigure.vue';
import PanelNote from './PanelNote.vue';

defineProps<{ queue: BoardQueue }>();

/** The wait behind a time of day, while it is short enough to stay for. */
function waitOf({ when, waitMinutes }: QueuedFlight): string | undefined {
  const isWorthSaying = when.includes(':') && waitMinutes !== null && waitMinutes < 100;
  return isWorthSaying ? `${waitMinutes} min` : undefined;
}
</script>

<template>
  <BoardPanel
    title="Next to fly"
    :aside="queue.laterFlights > 0 ? `${queue.laterFlights} more later` : undefined"
    :cards="queue.flights"
    :key-of="(flight) => flight.missionId"
    :rows-of="(flight) => flight.pilots"
    favours-first
  >
    <template #default="{ card: flight, rows }">
      <BoardCard
        class="flight"
        :name="flight.title ?? flight.bayName"
        :detail="flight.title === null ? '' : flight.bayName"
        :is-lit="flight.isBoarding"
      >
        <template #figure>
          <CardFigure :note="waitOf(flight)">{{ flight.when }}</CardFigure>
        </template>
        <li v-for="{ callsign, pod } in rows" :key="callsign">
          <span class="pod"><FittedName :name="pod ?? '–'" centred /></span>
          <FittedName :name="callsign" class="callsign" />
        </li>
      </BoardCard>
    </template>
    <template #empty>
      <PanelNote heading="No queue">Check in now, and yours is the next mission.</PanelNote>
    </template>
  </BoardPanel>
</template>

<style scoped>
.flight {
  --tone: var(--amber);
}

.pod {
  flex: none;
  width: 4.1em;
  padding: 0.06em 0.25em;
  background: color-mix(in srgb, var(--cyan) 15%, var(--panel));
  color: var(--cyan);
  font-size: 0.8em;
}

.callsign {
  flex: 1;
}
</style>
