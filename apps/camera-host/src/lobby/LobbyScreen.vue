<!-- Whatever is on: the station's own mission, which is the slot, or what fills the time between. -->
<script setup lang="ts">
import type { Orders } from '@podbay/formats';
import type { StationPage } from '@podbay/station/browser';
import { computed, ref, watch } from 'vue';
import { Footage } from './footage';
import OtherBay from './OtherBay.vue';
import StoredPicture from './StoredPicture.vue';
import { useRundown } from './use-rundown';
import VenueCard from './VenueCard.vue';

const { station, orders } = defineProps<{
  station: StationPage;
  orders: Orders;
  /** The queue is beside the picture, and so is left off it. */
  hasQueue: boolean;
  hasJoinCode: boolean;
}>();

const footage = new Footage(station);
const { feature, lobby, moveOn } = useRundown(station, () => orders, footage);
const source = computed(() => {
  const { kind } = feature.value;
  return kind === 'own' || kind === 'bay' ? kind : 'store';
});
const hasPicture = ref(source.value === 'own');

// A fault was that of a viewer which has now gone.
watch(source, () => station.reportScreen({ fault: null }));
watch(feature, ({ kind }) => {
  hasPicture.value = false;
  // Its own mission is built as it mounts, and drawn before the card has begun to fade.
  if (kind === 'own') requestAnimationFrame(() => (hasPicture.value ||= source.value === 'own'));
});
</script>

<template>
  <slot v-if="feature.kind === 'own'" />
  <OtherBay
    v-else-if="feature.kind === 'bay'"
    :key="feature.bay.missionId"
    :station
    :bay="feature.bay"
    @shown="hasPicture = true"
    @over="moveOn"
  />
  <StoredPicture
    v-else
    :station
    :orders
    :feature
    :footage
    :has-join-code
    :lobby="hasQueue ? { ...lobby, next: [] } : lobby"
    @shown="hasPicture = true"
    @over="moveOn"
  />
  <Transition name="card">
    <VenueCard v-if="!hasPicture" :station="orders.station" :feature />
  </Transition>
</template>

<style scoped>
/* It cuts in, since what it covers is already being taken down. The wait lets it be read. */
.card-leave-active {
  transition: opacity 0.4s 0.6s;
}

.card-leave-to {
  opacity: 0;
}
</style>
