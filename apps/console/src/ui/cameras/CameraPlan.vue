<!-- A map from above, with north at the top: its cameras, by number, and how far each pans. -->
<script setup lang="ts">
import type { CameraMark } from '@podbay/formats';
import { clamp } from '@podbay/sim';
import { useQuery } from '@tanstack/vue-query';
import ChartLines from '../kit/ChartLines.vue';
import QueryResult from '../kit/QueryResult.vue';
import { counted } from '../kit/words';
import { camerasApi } from './api';

const { map } = defineProps<{
  map: string;
  cameras: readonly CameraMark[];
  /** The one that is on air. */
  lit?: number | null;
  /** Called for a number that is tapped. It is a shortcut, which a keyboard cannot reach. */
  onPick?: (camera: number) => void;
}>();

const chart = useQuery({
  queryKey: ['map chart', map],
  queryFn: () => camerasApi.chart(map),
  staleTime: 'static',
});

function styleOf(camera: CameraMark, extent: number): Record<string, string> {
  // One that stands beyond the map is shown at its edge.
  const across = (metres: number): string => `${50 + 50 * clamp(metres / extent, -1, 1)}%`;
  return {
    left: across(camera.x),
    top: across(camera.z),
    '--from': `${camera.headingDegrees - camera.panDegrees / 2}deg`,
    '--pan': `${camera.panDegrees}deg`,
  };
}
</script>

<template>
  <div class="frame">
    <QueryResult v-slot="{ data: { extent, layers } }" :query="chart" what="the map">
      <div class="plan" role="img" :aria-label="`A plan with ${counted(cameras.length, 'camera')}`">
        <ChartLines :extent="extent" :layers="layers" />
        <span
          v-for="(camera, index) in cameras"
          :key="index"
          :class="['camera', { lit: index === lit }]"
          :style="styleOf(camera, extent)"
        >
          <b :class="{ pickable: onPick }" @click="onPick?.(index)">{{ index + 1 }}</b>
        </span>
      </div>
    </QueryResult>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  padding: 0.7rem;
  overflow: hidden;
  border: 1px solid var(--line);
  background: var(--void);
  aspect-ratio: 1;
}

.plan {
  position: relative;
  isolation: isolate;
}

svg {
  opacity: 0.45;
}

.camera {
  --ink: var(--cyan);

  position: absolute;
  display: grid;
  place-items: center;
  width: 20%;
  margin: -10%;
  aspect-ratio: 1;
}

.camera::before {
  position: absolute;
  inset: 0;
  background: conic-gradient(from var(--from), var(--ink) var(--pan), transparent 0);
  content: '';
  mask: radial-gradient(closest-side, rgb(0 0 0 / 65%) 20%, transparent);
}

.lit {
  --ink: var(--amber);
}

.lit::before {
  scale: 1.8;
}

b {
  z-index: 1;
  width: 1.15rem;
  border-radius: 50%;
  background: var(--void);
  box-shadow: 0 0 0 1px var(--ink);
  color: var(--ink);
  font: 700 0.7rem / 1.15rem var(--font-display);
  text-align: center;
}

.pickable {
  position: relative;
  cursor: pointer;
}

.pickable::after {
  position: absolute;
  inset: -0.5rem;
  content: '';
}

.lit b {
  background: var(--ink);
  color: var(--void);
}
</style>
