<!-- A pod with no mission: its name and who is next, or what has become of the pilot that it had. -->
<script setup lang="ts">
import type { Orders } from '@podbay/formats';
import { IdleCard } from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import type { StationPage } from '@podbay/station/browser';
import { openSetup } from '../setup/open';
import OpenEgg from '../solo/OpenEgg.vue';
import NextPilot from './NextPilot.vue';

defineProps<{ station: StationPage; orders: Orders }>();
</script>

<template>
  <StationBackdrop :station="orders.station">
    <IdleCard v-if="orders.departure?.movedTo" :title="`Go to ${orders.departure.movedTo}`">
      The operator has moved <bdi>{{ orders.departure.callsign }}</bdi> there, with the same mech
      and score.
    </IdleCard>
    <IdleCard v-else-if="orders.departure" title="Out of the mission">
      The operator has taken <bdi>{{ orders.departure.callsign }}</bdi> out of this mission. Please
      come to the desk.
    </IdleCard>
    <template v-else>
      <h1 :style="{ '--letters': orders.station.name.length }">
        <bdi>{{ orders.station.name }}</bdi>
      </h1>
      <NextPilot v-if="orders.next" class="next" :next="orders.next" />
      <p class="welcome">Take your seat. Your mission will appear here.</p>
    </template>
    <template #footer>
      <div class="tools">
        <button type="button" popovertarget="open-egg">Fly an egg</button>
        <button type="button" @click="openSetup()"><kbd>F10</kbd> Set-up</button>
      </div>
      <div id="open-egg" popover><OpenEgg :station /></div>
    </template>
  </StationBackdrop>
</template>

<style scoped>
h1 {
  padding-inline: 0.2em;
  color: var(--amber);
  font-size: clamp(3.5em, 80em / var(--letters), 15em);
  line-height: 1;
  text-transform: uppercase;
  overflow-wrap: anywhere;
}

.next {
  padding: 0.4em 1.4em;
  clip-path: var(--plate);
  background: var(--raised);
  font-size: 2em;
}

.welcome {
  margin-top: 0.5em;
  color: var(--muted);
  font-size: 1.3em;
}

.tools {
  display: flex;
  gap: 1.5em;
  justify-content: end;
  font-family: var(--font-display);
  font-size: 0.9em;
}

.tools button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}

[popover] {
  inset: auto 2em 3.6em auto;
  max-width: 30em;
  padding: 1em;
  border: 1px solid var(--line);
  background: var(--panel);
  color: var(--text);
  text-align: left;
}
</style>
