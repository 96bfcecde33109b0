<!-- A pod with no mission: it waits for a pilot, or says what has become of the one that it had. -->
<script setup lang="ts">
import type { Orders } from '@podbay/formats';
import { IdleCard } from '@podbay/render';

defineProps<{ orders: Orders }>();
</script>

<template>
  <IdleCard v-if="orders.departure?.movedTo" :title="`Go to ${orders.departure.movedTo}`">
    The operator has moved <bdi>{{ orders.departure.callsign }}</bdi> there, with the same mech and
    score.
  </IdleCard>
  <IdleCard v-else-if="orders.departure" title="Out of the mission">
    The operator has taken <bdi>{{ orders.departure.callsign }}</bdi> out of this mission. Please
    come to the desk.
  </IdleCard>
  <IdleCard v-else :title="orders.station.name">
    Take your seat. Your mission will appear here.
  </IdleCard>
</template>
