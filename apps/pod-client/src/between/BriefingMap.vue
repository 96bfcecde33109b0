<!-- The ground from above, in the radar's lines, with what the scenario is fought over. -->
<script setup lang="ts">
import type { Mission, Seat } from '@podbay/sim';
import { computed } from 'vue';

const { mission, seat } = defineProps<{ mission: Mission; seat?: Seat }>();

const SITE_NAMES = { hill: 'The hill', beacon: 'The beacon', target: 'Targets' };

/** With a margin, so that the boundary's own line is whole. */
const extent = computed(() => 1.01 * mission.map.extent);
const viewBox = computed(() => [-1, -1, 2, 2].map((side) => side * extent.value).join(' '));
const layers = computed(() =>
  mission.map.lineMap.map(({ color, lines }) => ({
    color,
    path: lines.map((points) => `M${points.join(' ')}`).join(''),
  })),
);
const sites = computed(() =>
  mission.site ? [mission.site] : mission.targets.map(({ centre }) => centre),
);
/** The referee picks the drop zone of a pilot whom the egg gives none. */
const drop = computed(() => mission.map.dropZones.find(({ name }) => name === seat?.dropZone));

/** Marks are drawn in hundredths of the map's width. */
function placeOf({ x, z }: { x: number; z: number }): string {
  return `translate(${x} ${z}) scale(${extent.value / 50})`;
}
</script>

<template>
  <figure>
    <svg role="img" :aria-label="`Map of ${mission.map.title}`" :viewBox>
      <!-- An inner svg cuts off what lies beyond the boundary. -->
      <svg :x="-extent" :y="-extent" :width="2 * extent" :height="2 * extent" :viewBox>
        <path v-for="({ color, path }, at) in layers" :key="at" :d="path" :stroke="color" />
      </svg>
      <circle
        v-if="mission.site"
        class="reach"
        :cx="mission.site.x"
        :cy="mission.site.z"
        :r="mission.site.radius"
      />
      <path
        v-for="(site, at) in sites"
        :key="at"
        class="site"
        d="M0-3 3 0 0 3-3 0z"
        :transform="placeOf(site)"
      />
      <path
        v-if="drop"
        class="drop"
        d="M0-4 3.2 3.4 0 1.6-3.2 3.4z"
        :transform="`${placeOf(drop)} rotate(${(-drop.heading * 180) / Math.PI})`"
      />
    </svg>
    <figcaption>
      <span v-if="mission.scenario.goal" class="site">
        ◆ {{ SITE_NAMES[mission.scenario.goal.kind] }}
      </span>
      <span v-if="drop" class="drop">▲ You start here</span>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.3em;
  min-height: 0;
  margin: 0;
}

figure > svg {
  width: 100%;
  height: 100%;
  fill: none;
  stroke-linejoin: round;
  stroke-width: 0.07em;
}

svg * {
  vector-effect: non-scaling-stroke;
}

.site {
  color: var(--amber);
}

.site,
.drop {
  fill: currentcolor;
  stroke: var(--void);
}

.reach {
  fill: rgb(255 178 56 / 22%);
  stroke: var(--amber);
}

figcaption {
  display: flex;
  gap: 1.2em;
  justify-content: center;
  font-size: 0.85em;
}
</style>
