<!-- The tactical map in a replay: its picture, its zoom, and the switch for its heat. -->
<script setup lang="ts">
import {
  GesturePad,
  HEAT_COLORS,
  MAP_ZOOM,
  MapPainter,
  useKeys,
  type GestureListener,
  type Shown,
} from '@podbay/render';
import { chartOf, clamp, HEAT_KINDS, type HeatKind, type Helm, type Playback } from '@podbay/sim';
import { computed, ref, useTemplateRef } from 'vue';

const { playback, seat, isOn, hasOverlay, helm } = defineProps<{
  playback: Playback;
  seat: number;
  /** It stays on the page in other views, and so keeps its chart and its settings. */
  isOn: boolean;
  hasOverlay: boolean;
  helm: () => Helm;
}>();
const emit = defineEmits<{ pick: [seat: number] }>();

const HEATS = [...HEAT_KINDS, null];
const LABELS: Record<HeatKind, string> = { traffic: 'Traffic', pilot: 'Pilot', damage: 'Damage' };
const DOUBLING_MS = 700;
const LONGEST_FRAME_MS = 250;

const canvas = useTemplateRef<HTMLCanvasElement>('canvas');
const heat = ref<HeatKind | null>('traffic');
const meaning = computed(() => {
  const callsign = playback.mission.seats[seat]?.callsign;
  const meanings: Record<HeatKind, string> = {
    traffic: 'Where mechs have been',
    pilot: `Where ${callsign} has been`,
    damage: 'Where hits have landed',
  };
  return heat.value && meanings[heat.value];
});
const ramp = `linear-gradient(90deg, ${HEAT_COLORS.join()})`;
let painter: MapPainter | null = null;
let zoom = MAP_ZOOM.least;
let last = { atMs: 0, isTriggered: true };

const listener: GestureListener = {
  zoom: zoomBy,
  tap(at) {
    const picked = painter?.seatAt(at) ?? null;
    if (picked !== null) emit('pick', picked);
  },
};

function zoomBy(factor: number): void {
  zoom = clamp(zoom * factor, MAP_ZOOM.least, MAP_ZOOM.most);
}

function shiftHeat(): void {
  if (isOn) heat.value = HEATS[(HEATS.indexOf(heat.value) + 1) % HEATS.length] ?? null;
}

function obey({ forward, up }: Helm): void {
  const now = { atMs: performance.now(), isTriggered: up > 0 };
  zoomBy(2 ** ((forward * Math.min(now.atMs - last.atMs, LONGEST_FRAME_MS)) / DOUBLING_MS));
  if (now.isTriggered && !last.isTriggered) shiftHeat();
  last = now;
}

function paint({ world, tick, size }: Shown): void {
  if (!canvas.value) return;
  obey(helm());
  painter ??= new MapPainter(canvas.value, playback.mission.map, chartOf(playback.batches()));
  painter.paint(world, tick, { size, hasOverlay, seat, zoom, heat: heat.value });
}

useKeys({ t: shiftHeat });
defineExpose({ paint });
</script>

<template>
  <div v-show="isOn" class="map" :class="{ small: !hasOverlay }">
    <canvas ref="canvas" role="img" :aria-label="`Tactical map of ${playback.mission.map.title}`" />
    <GesturePad :listener />
    <div class="legend" role="group" aria-label="Heat map" @mousedown.prevent>
      <p class="eyebrow">Heat</p>
      <p class="meaning">
        <bdi>{{ meaning }}</bdi>
      </p>
      <div class="ramp" :style="{ background: heat ? ramp : undefined }" />
      <button
        v-for="kind in HEATS"
        :key="kind ?? 'off'"
        type="button"
        :aria-pressed="kind === heat"
        @click="heat = kind"
      >
        {{ kind ? LABELS[kind] : 'Off' }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.map,
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.map {
  container-type: size;
  background: radial-gradient(var(--panel), var(--void) 75%);
}

/* One em is 16 of the overlay's units, so it keeps clear of the panels and of the map. */
.legend {
  position: absolute;
  right: 2em;
  bottom: 1.25em;
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.3em;
  width: 17.5em;
  font-size: min(1.25cqw, 2.22cqh);
}

.legend > :not(button) {
  grid-column: 1 / -1;
}

.meaning {
  min-height: 1.4em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.ramp {
  height: 0.4em;
  margin-bottom: 0.3em;
  background: var(--raised);
}

button {
  min-height: 2.6em;
  padding: 0;
  border: 0;
  background: var(--raised);
  color: var(--muted);
  font-family: var(--font-display);
  font-size: 0.9em;
  cursor: pointer;
}

button[aria-pressed='true'] {
  background: var(--amber);
  color: var(--void);
  font-weight: 700;
}

/* On a phone it is a strip of buttons beside the map. */
.small .legend {
  right: 0.4em;
  bottom: 0.4em;
  grid-template-columns: 1fr;
  width: 4.2em;
  font-size: 13px;
  text-align: center;
}

.small .meaning {
  display: none;
}
</style>
