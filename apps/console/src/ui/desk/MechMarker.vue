<!-- A mech on the live map: an arrowhead in its paint, with its callsign and health beside it. -->
<script setup lang="ts">
import HealthBar from './HealthBar.vue';
import type { MechMark } from './map-marks';

defineProps<{ mark: MechMark }>();
</script>

<template>
  <div>
    <template v-if="mark.mech.status === 'active'">
      <svg viewBox="-8 -8 16 16" :style="{ rotate: `${mark.mech.headingDegrees}deg` }">
        <path
          d="M0-7 5.5 6 0 3-5.5 6Z"
          :fill="mark.mech.color"
          stroke="var(--text)"
          stroke-width="0.6"
        />
      </svg>
      <span
        :class="['label', mark.label.side]"
        :style="{ '--lines': mark.label.lines, borderColor: mark.mech.color }"
      >
        <bdi>{{ mark.mech.callsign }}</bdi>
        <HealthBar class="health" :percent="mark.mech.healthPercent" />
      </span>
    </template>
    <svg v-else viewBox="-8 -8 16 16" class="gone" :stroke="mark.mech.color">
      <circle v-if="mark.mech.status === 'withdrawn'" r="4.5" stroke-dasharray="2" />
      <path v-else d="M-4-4 4 4M-4 4 4-4" />
    </svg>
  </div>
</template>

<style scoped>
svg {
  position: absolute;
  width: 5cqw;
  translate: -50% -50%;
}

.gone {
  fill: none;
  stroke-width: 1.8;
}

.label {
  position: absolute;
  top: calc(var(--lines) * 5.2cqw);
  max-width: 22cqw;
  padding-inline: 0.6cqw;
  background: rgb(8 12 17 / 85%);
  font-family: var(--font-display);
  font-size: 3.4cqw;
  font-weight: 700;
  line-height: 1.2;
  translate: 0 -50%;
}

.right {
  left: 2.5cqw;
  border-left: 2px solid;
}

.left {
  right: 2.5cqw;
  border-right: 2px solid;
}

bdi {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.label .health {
  height: 2px;
}
</style>
