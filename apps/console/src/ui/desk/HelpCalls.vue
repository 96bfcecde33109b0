<!-- Pilots who have called for help, across the top of every page until they are answered. -->
<script setup lang="ts">
import { Check, Hand } from '@lucide/vue';
import { computed } from 'vue';
import { liveDesk } from '../api/live-desk';
import { useAction } from '../kit/action';
import { useVenueTime } from '../kit/venue-time';
import { deskApi } from './api';
import { helpCalls } from './desk-view';
import { ignoreRepeatClick } from './repeat-click';

const action = useAction();
const { formatTime } = useVenueTime();
const calls = computed(() => (liveDesk.value ? helpCalls(liveDesk.value) : []));
</script>

<template>
  <!-- It is there while empty too, since a screen reader announces only what is added to it. -->
  <div class="calls" aria-live="assertive" @click.capture="ignoreRepeatClick">
    <p v-for="{ station, callsign, calledAt } in calls" :key="station.id" class="call">
      <Hand class="hand" />
      <span>
        <strong
          ><bdi>{{ station.name }}</bdi> needs help</strong
        >
        <template v-if="callsign">
          · <bdi>{{ callsign }}</bdi></template
        >
        · <time :datetime="calledAt">{{ formatTime(calledAt) }}</time>
      </span>
      <button
        class="button"
        :aria-label="`Answer ${station.name}`"
        @click="action.run(() => deskApi.answer(station.id))"
      >
        <Check />Answer
      </button>
    </p>
  </div>
</template>

<style scoped>
.calls {
  display: flex;
  flex-wrap: wrap;
  column-gap: 3rem;
  justify-content: center;
  max-height: 30dvh;
  overflow-y: auto;
  background: var(--amber);
  color: var(--void);
}

.call {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  padding: 0.3rem var(--gap);
  font-weight: 500;
}

strong {
  font-family: var(--font-display);
  font-size: 1.2rem;
}

.hand {
  font-size: 1.2rem;
  animation: pulse 1s steps(2) infinite;
}

.button {
  --face: var(--void);

  min-height: 2.4rem;
  outline-color: var(--void);
}
</style>
