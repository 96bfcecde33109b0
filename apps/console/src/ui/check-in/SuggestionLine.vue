<!-- Enough of a returning pilot for the operator to ask "is this you?". -->
<script setup lang="ts">
import type { Pilot } from '@podbay/formats';
import { useVenueTime } from '../kit/venue-time';
import { capitalised } from '../kit/words';
import { useTitles } from '../missions/titles';

defineProps<{ pilot: Pilot }>();
const { formatInstant } = useVenueTime();
const titleOf = useTitles();
</script>

<template>
  <div class="line">
    <p class="who">
      <bdi class="name">{{ pilot.callsign }}</bdi>
      <bdi class="small muted">{{ pilot.guest ? 'Guest today' : pilot.name }}</bdi>
    </p>
    <p class="small record">
      <span>
        {{ pilot.vehicle && titleOf('vehicles', pilot.vehicle) }}
        {{ pilot.vehicle && pilot.experience && '·' }}
        {{ pilot.experience && capitalised(pilot.experience) }}
      </span>
      <span class="muted">
        {{ pilot.lastFlownAt ? `Flew ${formatInstant(pilot.lastFlownAt)}` : 'Has not flown' }}
      </span>
    </p>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  gap: 1rem;
  align-items: center;
  min-height: var(--control-height);
  padding-inline: 0.6rem;
}

.who {
  flex: auto;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.name {
  margin-right: 0.7rem;
  font-family: var(--font-display);
  font-weight: 700;
}

.record {
  display: grid;
  line-height: 1.25;
  text-align: right;
  white-space: nowrap;
}
</style>
