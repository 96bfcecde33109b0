<!-- The pilot's score over the mission, against everyone else's, with their kills and deaths marked. -->
<script setup lang="ts">
import { formatClock, type PilotSheet, type Sheets } from '@podbay/formats';
import { computed } from 'vue';
import { figure, ticksWithin } from './figures';

const { sheets, pilot } = defineProps<{ sheets: Sheets; pilot: PilotSheet }>();

const TIME_STEPS_SECONDS = [5, 15, 30, 60, 120, 300, 600, 1800];
const MAX_TIME_STEPS = 8;
const MARKED = ['kill', 'death'];

const range = computed(() => {
  const scores = sheets.pilots.flatMap(({ scoreOverTime }) => scoreOverTime);
  return { low: Math.min(...scores), high: Math.max(1, ...scores) };
});
const levels = computed(() => ticksWithin(range.value.low, range.value.high, 6));
const times = computed(() => {
  const { durationSeconds: end } = sheets;
  const step = TIME_STEPS_SECONDS.find((each) => end / each <= MAX_TIME_STEPS) ?? end;
  return Array.from({ length: Math.floor(end / step) + 1 }, (_, index) => index * step);
});
/** Whom the pilot had to beat, or else who came nearest to beating them. */
const rival = computed(() => sheets.pilots.find(({ seat }) => seat !== pilot.seat));
const marks = computed(() =>
  pilot.lines.flatMap(({ reason, awards }) =>
    MARKED.includes(reason) ? awards.map(({ seconds }) => ({ reason, at: placeAt(seconds) })) : [],
  ),
);

/** These two are percentages of the plot. */
const xOf = (seconds: number): number => (100 * seconds) / (sheets.durationSeconds || 1);
function yOf(score: number): number {
  const { low, high } = range.value;
  return (100 * (high - score)) / (high - low);
}

function placeAt(seconds: number): { left: string; top: string } {
  const step = Math.ceil((xOf(seconds) / 100) * (pilot.scoreOverTime.length - 1));
  const left = (100 * step) / (pilot.scoreOverTime.length - 1);
  return { left: `${left}%`, top: `${yOf(pilot.scoreOverTime[step] ?? pilot.score)}%` };
}

function pathOf({ scoreOverTime }: PilotSheet): string {
  const stepWidth = 100 / (scoreOverTime.length - 1);
  const points = scoreOverTime.map((score, step) => `${step * stepWidth} ${yOf(score).toFixed(1)}`);
  return `M${points.join(' ')}`;
}
</script>

<template>
  <div class="chart">
    <h3>
      Score over time
      <small>
        <i class="key own" /> you
        <template v-if="rival"
          ><i class="key rival" /> <bdi>{{ rival.name }}</bdi></template
        >
        <template v-if="marks.some(({ reason }) => reason === 'kill')"
          ><i class="mark kill" /> kill</template
        >
        <template v-if="marks.some(({ reason }) => reason === 'death')"
          ><i class="mark death" /> mech lost</template
        >
      </small>
    </h3>
    <div class="plot" role="img" :aria-label="`Your score over time, ending on ${pilot.score}`">
      <span v-for="level in levels" :key="level" class="level" :style="{ top: `${yOf(level)}%` }">
        {{ figure(level) }}
      </span>
      <span v-for="time in times" :key="time" class="time" :style="{ left: `${xOf(time)}%` }">
        {{ formatClock(time) }}
      </span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path :d="levels.map((level) => `M0 ${yOf(level)}H100`).join('')" class="grid" />
        <path :d="`${pathOf(pilot)}V${yOf(0)}z`" class="area" />
        <path :d="sheets.pilots.map(pathOf).join('')" class="field" />
        <path v-if="rival" :d="pathOf(rival)" class="rival" />
        <path :d="pathOf(pilot)" class="own" />
      </svg>
      <i
        v-for="({ reason, at }, index) in marks"
        :key="index"
        :class="['mark', reason]"
        :style="at"
      />
    </div>
  </div>
</template>

<style scoped>
.chart {
  display: flex;
  flex-direction: column;
}

.plot {
  position: relative;
  flex: 1;
  margin: 1.5mm 3mm 3.5mm 9mm;
  container-type: size;
  color: var(--soft);
  font-size: 6pt;
}

.plot > * {
  position: absolute;
}

/* On a crowded page there is room for only some of the levels' labels. */
@container (height < 16mm) {
  .level:not(:nth-child(3n + 1)) {
    display: none;
  }
}

.level {
  right: calc(100% + 1mm);
  translate: 0 -50%;
}

.time {
  top: calc(100% + 0.8mm);
  translate: -50%;
}

svg {
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
  stroke-linejoin: round;
}

path {
  vector-effect: non-scaling-stroke;
}

.grid {
  stroke: #e3e6e9;
  stroke-width: 0.5;
}

.area {
  fill: #fef7ea;
}

.field {
  stroke: #b3bac2;
  stroke-width: 0.5;
}

.rival {
  color: var(--ink);
  stroke: currentColor;
  stroke-width: 0.9;
}

.own {
  color: #e07b00;
  stroke: currentColor;
  stroke-width: 2.2;
}

i {
  display: inline-block;
}

small i {
  margin-left: 2mm;
  vertical-align: middle;
}

small bdi {
  display: inline-block;
  max-width: 36mm;
  overflow-x: clip;
  text-overflow: ellipsis;
}

.key {
  width: 3.5mm;
  border-top: 0.25mm solid;
}

.key.own {
  border-top-width: 0.6mm;
}

.mark {
  width: 1.5mm;
  height: 1.5mm;
}

.plot .mark {
  translate: -50% -50%;
}

.kill {
  border-radius: 50%;
  background: var(--ink);
}

.death {
  border: 0.3mm solid var(--loss);
  background: white;
  rotate: 45deg;
}
</style>
