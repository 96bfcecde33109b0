<!-- Every point that the chosen pilot won or lost. A line plays the moment that it came from. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { formatClock, signed, type ScoreRow } from '@podbay/formats';
import { ordinal, REASON_LABELS, toSeconds, type Award } from '@podbay/sim';
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Way } from '../playback-clock';
import { runUpOf } from './marks';
import type { PlayerControl } from './player-control';
import ToolButton from './ToolButton.vue';

const { control, scores } = defineProps<{ control: PlayerControl; scores: readonly ScoreRow[] }>();

const list = useTemplateRef('list');
/** The one reason whose lines are listed. */
const only = ref<string | null>(null);

const row = computed(() => scores.find(({ name }) => name === control.pilot.callsign));
const totals = computed(() =>
  Object.entries(REASON_LABELS).flatMap(([reason, label]) => {
    const own = control.lines.value.filter((line) => line.reason === reason);
    return own.length > 0 ? { reason, label, points: sumOf(own) } : [];
  }),
);
const lines = computed(() =>
  control.lines.value.filter(({ reason }) => only.value === null || reason === only.value),
);
/** The latest line whose run-up has begun. */
const current = computed(() => lines.value.findLast((line) => runUpOf(line) <= control.cue.tick));

function sumOf(awards: readonly Award[]): number {
  return awards.reduce((sum, { points }) => sum + points, 0);
}

function shiftPilot(way: Way): void {
  control.setView({ seat: control.seatBeside(way) });
}

/** It leaves the list alone under a pointer, and the page around it alone always. */
function keepUp(): void {
  const line = list.value?.querySelector<HTMLElement>('[aria-current=true]');
  if (!line || !list.value || (matchMedia('(hover)').matches && list.value.matches(':hover')))
    return;
  const { scrollTop, clientHeight } = list.value;
  const belowTop = line.offsetTop - scrollTop;
  if (belowTop < 0 || belowTop + line.offsetHeight > clientHeight)
    list.value.scrollTop = line.offsetTop - clientHeight / 3;
}

watch(
  () => control.lines.value,
  () => (only.value = null),
);
watch([current, list], keepUp, { flush: 'post' });
</script>

<template>
  <section class="breakdown" aria-label="Score breakdown">
    <header :style="{ borderColor: control.pilot.color }">
      <ToolButton label="Previous pilot" :icon="ChevronLeft" @click="shiftPilot(-1)" />
      <h2>
        <bdi>{{ control.pilot.callsign }}</bdi>
      </h2>
      <p v-if="row" class="eyebrow">{{ ordinal(row.rank) }}</p>
      <p class="score">{{ row?.score ?? sumOf(control.lines.value) }}</p>
      <ToolButton label="Next pilot" :icon="ChevronRight" @click="shiftPilot(1)" />
    </header>
    <div class="totals" role="group" aria-label="Show only" @mousedown.prevent>
      <button
        v-for="{ reason, label, points } in totals"
        :key="reason"
        type="button"
        :aria-pressed="reason === only"
        @click="only = reason === only ? null : reason"
      >
        {{ label }} <b :class="{ loss: points < 0 }">{{ signed(points) }}</b>
      </button>
      <p v-if="row?.adjustment">
        Corrected by the operator
        <b :class="{ loss: row.adjustment < 0 }">{{ signed(row.adjustment) }}</b>
      </p>
    </div>
    <ol v-if="lines.length > 0" ref="list">
      <li v-for="(line, index) in lines" :key="index">
        <button
          type="button"
          :aria-current="line === current"
          @mousedown.prevent
          @click="control.trace(line)"
        >
          <time>{{ formatClock(toSeconds(line.tick)) }}</time>
          <span :class="line.reason">{{ line.words }}</span>
          <b :class="{ loss: line.points < 0 }">{{ signed(line.points) }}</b>
        </button>
      </li>
    </ol>
    <p v-else class="none">No points won or lost.</p>
  </section>
</template>

<style scoped>
.breakdown {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-left: 1px solid var(--line);
  background: var(--void);
}

header {
  display: flex;
  gap: 0.5em;
  align-items: center;
  padding: 0.2em;
  border-bottom: 2px solid;
  background: var(--panel);
}

h2 {
  flex: 1;
  overflow: hidden;
  font-size: 1.25em;
  line-height: 1.4;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.score {
  color: var(--amber);
  font: 700 1.25em var(--font-display);
}

.totals {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35em;
  padding: 0.6em;
  font-size: 0.85em;
}

.totals > * {
  padding: 0.25em 0.55em;
  border: 1px solid var(--line);
  background: var(--panel);
  white-space: nowrap;
}

.totals [aria-pressed='true'] {
  border-color: var(--amber);
  color: var(--amber);
}

ol {
  position: relative;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
  scrollbar-width: thin;
}

button {
  cursor: pointer;
}

li button {
  display: flex;
  gap: 0.7em;
  align-items: baseline;
  width: 100%;
  padding: 0.35em 0.8em 0.35em 0.6em;
  border: 0;
  border-left: 0.2em solid transparent;
  outline-offset: -2px;
  background: none;
  text-align: left;
}

li button:hover,
li [aria-current='true'] {
  background: var(--raised);
}

li [aria-current='true'] {
  border-color: var(--amber);
}

li span {
  flex: 1;
  overflow-wrap: anywhere;
}

:is(.kill, .death) {
  font-weight: 700;
}

time,
b {
  font: 0.92em var(--font-mono);
}

time,
.damage,
.none {
  color: var(--muted);
}

b {
  color: var(--green);
}

.loss {
  color: var(--red);
}

.none {
  padding: 0 0.8em;
}

@container player (orientation: portrait) or (height < 440px) {
  .totals {
    flex: none;
    flex-wrap: nowrap;
    overflow-x: auto;
  }

  li button {
    padding-block: 0.55em;
  }
}
</style>
