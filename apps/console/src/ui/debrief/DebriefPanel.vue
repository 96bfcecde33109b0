<!-- The debrief rooms on the desk: what each review station is doing, and the way to its remote. -->
<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import type { Desk } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import StatusLamp from '../kit/StatusLamp.vue';
import { reviewStationsOf, reviewStatus, roomOf } from './review-stations';
import RoomQueue from './RoomQueue.vue';

const { desk } = defineProps<{ desk: Desk }>();

const rooms = computed(() =>
  reviewStationsOf(desk).map((station) => ({ station, room: roomOf(station) })),
);
</script>

<template>
  <section v-if="rooms.length > 0" class="panel" aria-label="Review stations">
    <div
      v-for="{ station, room } in rooms"
      :key="station.id"
      role="group"
      :aria-label="station.name"
    >
      <header>
        <h2>
          <RouterLink :to="`/remote/${station.id}`" title="Open its remote control">
            <bdi>{{ station.name }}</bdi><span class="visually-hidden"> remote</span
            ><ChevronRight />
          </RouterLink>
        </h2>
        <StatusLamp :status="reviewStatus(station)" />
      </header>
      <RoomQueue v-if="room" :station :room />
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
}

[role='group'] {
  padding: 0.2rem var(--gap) 0.75rem;
  box-shadow: 0 1px var(--line);
}

header {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  justify-content: space-between;
}

h2 {
  min-width: 0;
  font-size: 1.05rem;
}

a {
  display: flex;
  align-items: center;
  min-height: var(--control-height);
  text-decoration: none;
}

a bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
