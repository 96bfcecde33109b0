<!-- The top of the printed standings: whose party, where and when, and who is on the podium. -->
<script setup lang="ts">
import type { PartySummary } from '@podbay/formats';
import { computed } from 'vue';
import { useVenue } from '../api/queries';
import { useVenueTime } from '../kit/venue-time';
import { counted } from '../kit/words';

const props = defineProps<{
  party: PartySummary;
  isOver: boolean;
  /** Best first. It takes as many as it has room for. */
  podium: { pilotId: number; callsign: string; rank: number | null; note: string }[];
}>();
const { data: venue } = useVenue();
const { timeZone } = useVenueTime();

const PODIUM_PLACES = 3;

const day = computed(() =>
  new Date(props.party.createdAt).toLocaleDateString(undefined, {
    timeZone: timeZone.value,
    dateStyle: 'long',
  }),
);
const placed = computed(() => props.podium.slice(0, PODIUM_PLACES).filter(({ rank }) => rank));
</script>

<template>
  <div class="masthead">
    <p class="eyebrow">{{ venue?.venueName }} · {{ day }}</p>
    <p class="name">
      <bdi>{{ party.name }}</bdi>
    </p>
    <p class="muted">
      {{ isOver ? 'Final standings' : 'Standings so far' }}, after
      {{ counted(party.heatsFlown, 'heat') }}
    </p>
    <ol>
      <li v-for="row in placed" :key="row.pilotId" :class="{ first: row.rank === 1 }">
        <span class="rank">{{ row.rank }}</span>
        <bdi>{{ row.callsign }}</bdi>
        <span class="small muted">{{ row.note }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.name,
.rank,
bdi {
  font-family: var(--font-display);
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.name {
  font-size: 2.6rem;
}

ol {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 0.7rem;
  margin-top: 1rem;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 0.7rem;
  align-items: center;
  padding: 0.7rem 0.9rem;
  border: 1px solid var(--line);
  border-top: 4px solid var(--text);

  bdi {
    justify-self: start;
    font-size: 1.25rem;
  }
}

.rank {
  grid-row: span 2;
  font-size: 2.6rem;
}

.first {
  border-top-color: var(--amber);

  .rank {
    color: var(--amber);
  }
}
</style>
