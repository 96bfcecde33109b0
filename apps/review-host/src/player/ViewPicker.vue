<!-- The choice of view, and of the pilot that it is on. -->
<script setup lang="ts">
import { Cctv, Clapperboard, Crosshair, Drone, Footprints, Map } from '@lucide/vue';
import type { ViewKind } from '@podbay/formats';
import type { Component } from 'vue';
import ChoiceList from './ChoiceList.vue';
import type { PlayerControl } from './player-control';

const { control } = defineProps<{ control: PlayerControl }>();

const VIEWS: Record<ViewKind, { label: string; icon: Component }> = {
  director: { label: 'Director', icon: Clapperboard },
  trackside: { label: 'Trackside', icon: Cctv },
  chase: { label: 'Chase', icon: Footprints },
  cockpit: { label: 'Cockpit', icon: Crosshair },
  free: { label: 'Free', icon: Drone },
  map: { label: 'Map', icon: Map },
};

const { view } = control;
const { seats } = control.replay.playback.mission;
const pilotChoices = seats.map(({ index, callsign }) => ({ value: index, words: callsign }));
</script>

<template>
  <div class="views" role="group" aria-label="View" @mousedown.prevent>
    <button
      v-for="kind in control.viewKinds"
      :key="kind"
      type="button"
      class="tool"
      :aria-pressed="kind === view.kind"
      @click="control.setView({ kind })"
    >
      <component :is="VIEWS[kind].icon" /><span>{{ VIEWS[kind].label }}</span>
    </button>
  </div>
  <ChoiceList
    class="subject"
    label="Pilot"
    :choices="pilotChoices"
    :model-value="view.seat"
    @update:model-value="control.choosePilot($event)"
  />
</template>

<style scoped>
.views {
  display: flex;
  justify-content: space-between;
}

.tool {
  flex-direction: column;
  gap: 0.1em;
  min-width: 3.2em;
  height: 2.6em;
}

span {
  font-size: 0.66em;
  font-weight: 500;
  line-height: 1;
}

.subject {
  width: 7.5em;
}
</style>
