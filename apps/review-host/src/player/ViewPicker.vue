<!-- The choice of view, and of the pilot or the trackside camera that it is on. -->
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
const { seats, cameras } = control.replay.playback.mission;
const pilotChoices = seats.map(({ index, callsign }) => ({ value: index, words: callsign }));
const cameraChoices = [
  { value: null, words: 'Best camera' },
  ...cameras.map((_, value) => ({ value, words: `Camera ${value + 1}` })),
];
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
    v-if="view.kind === 'trackside'"
    class="subject"
    label="Camera"
    :choices="cameraChoices"
    :model-value="view.camera"
    @update:model-value="control.setView({ camera: $event })"
  />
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
