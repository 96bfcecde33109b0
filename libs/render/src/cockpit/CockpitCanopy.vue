<!-- The canopy's frame and the dash. None of it moves, so it is painted once for each layout. -->
<script setup lang="ts">
import { computed } from 'vue';
import { COMPASS_SLOT } from '../hud/attitude';
import { canopyOf } from './canopy';
import type { CockpitLayout } from './layout';

const { layout } = defineProps<{ layout: CockpitLayout }>();

const canopy = computed(() => canopyOf(layout));
</script>

<template>
  <svg :viewBox="`0 0 ${layout.width} ${layout.height}`" aria-hidden="true">
    <linearGradient id="canopy-metal" x2="0" y2="1">
      <stop offset="0" stop-color="#0b1016" />
      <stop offset="0.09" stop-color="#1a232d" />
      <stop offset="0.66" stop-color="#222d38" />
      <stop offset="1" stop-color="#090d12" />
    </linearGradient>
    <pattern
      id="canopy-hazard"
      width="12"
      height="12"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <path d="M0 0h12v12H0z" fill="#0b1016" />
      <path d="M0 0h6v12H0z" fill="#b07c22" />
    </pattern>

    <path :d="canopy.sidePanes" class="pane" />
    <g class="pillar">
      <path :d="canopy.pillars" class="seal" />
      <path :d="canopy.pillars" class="edge" />
      <path :d="canopy.pillars" class="rail" />
      <path :d="canopy.pillars" class="rivets" />
    </g>
    <path :d="`M0 0H${layout.width}V${layout.height}H0Z${canopy.opening}`" class="metal" />
    <g class="frame">
      <path :d="canopy.opening" class="seal" />
      <path :d="canopy.opening" class="edge" />
      <path :d="canopy.opening" class="rail" />
      <path :d="canopy.opening" class="rivets" />
    </g>

    <path :d="canopy.stripes" class="stripes" />
    <path :d="canopy.strip" class="strip-glow" />
    <path :d="canopy.strip" class="strip" />
    <path :d="canopy.louvres" class="louvre-lips" />
    <path :d="canopy.louvres" class="louvres" />
    <rect
      class="slot"
      :x="(layout.width - COMPASS_SLOT.width) / 2"
      :y="COMPASS_SLOT.top"
      :width="COMPASS_SLOT.width"
      :height="COMPASS_SLOT.height"
      rx="4"
    />
    <rect
      v-if="layout.overhead"
      class="housing"
      :x="layout.overhead.x - 7"
      y="-20"
      :width="layout.overhead.width + 30"
      :height="layout.overhead.height + 29"
      rx="12"
    />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: none;
  stroke-linejoin: round;
  pointer-events: none;
}

.pane {
  fill: rgb(10 30 42 / 14%);
}

.metal {
  fill: url('#canopy-metal');
  fill-rule: evenodd;
}

/* A beam is four strokes, each narrower than the last. */
.pillar {
  --beam: 13px;
}

.frame {
  --beam: 9px;
}

.seal {
  stroke: #04070a;
  stroke-width: calc(var(--beam) + 7px);
}

.edge {
  stroke: #4a5c6e;
  stroke-width: calc(var(--beam) + 2px);
}

.rail {
  stroke: #1d2731;
  stroke-width: var(--beam);
}

.rivets {
  stroke: #667a8d;
  stroke-dasharray: 0 44;
  stroke-linecap: round;
  stroke-width: 3.5;
}

.stripes {
  fill: url('#canopy-hazard');
}

.strip,
.strip-glow,
.louvres,
.louvre-lips {
  stroke-linecap: round;
}

.strip {
  stroke: var(--amber);
  stroke-width: 2;
}

.strip-glow {
  stroke: #4a3514;
  stroke-width: 7;
}

.louvres,
.louvre-lips {
  stroke: #04070a;
  stroke-width: 6;
}

.louvre-lips {
  stroke: #364554;
  translate: 0 1.5px;
}

.slot,
.housing {
  fill: #03090d;
  stroke: #4a5c6e;
}

.housing {
  fill: #141c25;
  stroke-width: 1.5;
}
</style>
