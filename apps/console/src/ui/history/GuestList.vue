<!-- A mission's guests, any of whom can join the roster. With no guests it shows nothing. -->
<script setup lang="ts">
import type { MissionHost } from '@podbay/formats';
import { computed } from 'vue';
import CareerLink from '../careers/CareerLink.vue';
import PanelSection from '../kit/PanelSection.vue';
import RegisterGuestButton from '../pilots/RegisterGuestButton.vue';

const { hosts } = defineProps<{ hosts: readonly MissionHost[] }>();

const guests = computed(() =>
  hosts.flatMap(({ guest, pilotId, callsign }) =>
    guest && pilotId && callsign ? { pilotId, callsign } : [],
  ),
);
</script>

<template>
  <PanelSection v-if="guests.length > 0" title="Guests">
    <ul>
      <li v-for="{ pilotId, callsign } in guests" :key="pilotId" class="row">
        <CareerLink :pilot-id :callsign />
        <RegisterGuestButton :pilot-id :callsign />
      </li>
    </ul>
  </PanelSection>
</template>

<style scoped>
ul {
  padding: 0.5rem var(--gap);
}

li {
  justify-content: space-between;
  padding-block: 0.2rem;
  font-family: var(--font-display);
  font-weight: 700;
}
</style>
