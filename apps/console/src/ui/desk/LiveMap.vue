<!-- A mission from above, with north at the top. The lines are drawn once, and the marks slide over them. -->
<script setup lang="ts">
import type { Plot, PlottedObjective } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import ChartLines from '../kit/ChartLines.vue';
import QueryResult from '../kit/QueryResult.vue';
import { deskApi } from './api';
import { describePlot, markMechs, placeOn, type Place } from './map-marks';
import MechMarker from './MechMarker.vue';

const { missionId, plot } = defineProps<{ missionId: number; plot: Plot | undefined }>();

const chart = useQuery({
  queryKey: ['chart', missionId],
  queryFn: () => deskApi.chart(missionId),
  staleTime: 'static',
});

function at({ left, top }: Place): { translate: string } {
  return { translate: `${100 * left}cqw ${100 * top}cqw` };
}

function colorOf({ holder, contested }: PlottedObjective): string {
  if (contested) return 'var(--red)';
  return plot?.mechs.find(({ seat }) => seat === holder)?.color ?? 'var(--amber)';
}
</script>

<template>
  <div class="frame">
    <QueryResult v-slot="{ data: { extent, layers } }" :query="chart" what="the map">
      <div
        class="map"
        role="img"
        :aria-label="`Live map. ${plot ? describePlot(extent, plot) : ''}`"
      >
        <ChartLines :extent="extent" :layers="layers" />
        <div
          v-for="(objective, index) in plot?.objectives"
          :key="objective.kind === 'target' ? `${objective.x} ${objective.z}` : index"
          class="mark"
          :style="at(placeOn(extent, objective))"
        >
          <span
            :class="['objective', objective.kind]"
            :style="{
              color: colorOf(objective),
              '--across': `${(100 * objective.radius) / extent}cqw`,
            }"
          />
        </div>
        <!-- A fresh life is a fresh mark, so that a mech does not slide to its drop zone. -->
        <MechMarker
          v-for="mark in markMechs(extent, plot?.mechs ?? [])"
          :key="`${mark.mech.seat} ${mark.mech.life}`"
          class="mark"
          :style="at(mark)"
          :mark="mark"
        />
      </div>
    </QueryResult>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  padding: 0.3rem;
  overflow: hidden;
  border: 1px solid var(--line);
  background: var(--void);
  aspect-ratio: 1;
}

.map {
  container-type: size;
  position: relative;
}

svg {
  opacity: 0.6;
}

/* Each is a layer of its own, so a move repaints nothing. It arrives just before the next plot. */
.mark {
  position: absolute;
  top: 0;
  left: 0;
  transition: translate 0.22s linear;
  will-change: translate;
}

.objective {
  position: absolute;
  width: 2.6cqw;
  border: 2px solid;
  aspect-ratio: 1;
  translate: -50% -50%;
}

.hill {
  width: var(--across);
  border-style: dashed;
  border-radius: 50%;
  background: color-mix(in srgb, currentcolor 20%, transparent);
}

.beacon {
  width: 6cqw;
  box-shadow: 0 0 2cqw;
  rotate: 45deg;
}
</style>
