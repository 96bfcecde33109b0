<!-- The remote's choice of view, of trackside camera, and of pilot. -->
<script setup lang="ts">
import { Cctv, Clapperboard, Crosshair, Drone, Footprints, Map } from '@lucide/vue';
import { VIEW_KINDS, type ReviewCommand, type RoomState, type ViewKind } from '@podbay/formats';
import type { Component } from 'vue';
import { capitalised } from '../kit/words';
import type { Digest } from './digest';
import { choosePilot } from './remote-keys';

defineProps<{ view: RoomState['view']; callsigns: string[]; digest: Digest | undefined }>();
defineEmits<{ command: [command: ReviewCommand] }>();

const ICONS: Record<ViewKind, Component> = {
  director: Clapperboard,
  trackside: Cctv,
  chase: Footprints,
  cockpit: Crosshair,
  free: Drone,
  map: Map,
};
</script>

<template>
  <fieldset class="views">
    <legend class="eyebrow">View</legend>
    <button
      v-for="kind in VIEW_KINDS"
      :key="kind"
      class="button"
      :aria-pressed="view.kind === kind"
      @click="$emit('command', { type: 'view', kind })"
    >
      <component :is="ICONS[kind]" />{{ capitalised(kind) }}
    </button>
  </fieldset>
  <fieldset v-if="view.kind === 'trackside' && digest?.cameraCount" class="cameras">
    <legend class="eyebrow">Camera</legend>
    <button
      class="button best"
      :aria-pressed="view.camera === null"
      @click="$emit('command', { type: 'view', camera: null })"
    >
      Best
    </button>
    <button
      v-for="(number, camera) in digest.cameraCount"
      :key="camera"
      class="button"
      :aria-label="`Camera ${number}`"
      :aria-pressed="view.camera === camera"
      @click="$emit('command', { type: 'view', camera })"
    >
      {{ number }}
    </button>
  </fieldset>
  <fieldset class="pilots">
    <legend class="eyebrow">Pilot</legend>
    <button
      v-for="(callsign, seat) in callsigns"
      :key="seat"
      class="button"
      :aria-pressed="view.kind !== 'director' && view.seat === seat"
      @click="$emit('command', choosePilot(view, seat))"
    >
      <bdi :style="{ borderColor: digest?.pilots[seat]?.color }">{{ callsign }}</bdi>
    </button>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--key-width), 1fr));
  gap: 0.35rem;
}

legend {
  margin-bottom: 0.4rem;
  padding: 0;
}

.button {
  padding: 0 0.5rem;
}

.views {
  grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
}

.views .button {
  flex-direction: column;
  gap: 0.2rem;
  min-height: 3.8rem;
  font-size: 0.8rem;
}

.views .lucide {
  font-size: 1.1rem;
}

.cameras {
  --key-width: var(--control-height);
}

.best {
  grid-column: span 2;
}

.pilots {
  --key-width: 9.5rem;
}

.pilots .button {
  justify-content: start;
  font-size: 1rem;
  letter-spacing: 0;
  text-transform: none;
}

bdi {
  padding-left: 0.55rem;
  overflow: hidden;
  border-left: 3px solid;
  text-overflow: ellipsis;
}
</style>
