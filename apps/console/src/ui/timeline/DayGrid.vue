<!-- A day from top to bottom, with a lane for each bay. It opens at now, or at its first mission. -->
<script setup lang="ts">
import type { Timeline, TimelineEntry } from '@podbay/formats';
import { computed, onMounted, useTemplateRef } from 'vue';
import { useVenueTime } from '../kit/venue-time';
import { counted } from '../kit/words';
import FlightBlock from './FlightBlock.vue';
import { dropped, stepped, type Step } from './moves';
import { MARK_MS, marksOf, PIXELS_PER_MS } from './scale';
import { useMover } from './use-mover';

const { timeline } = defineProps<{ timeline: Timeline }>();
const selectedId = defineModel<number>();

/** How much of what came before is in view at first. */
const LEAD_MS = 12 * 60_000;

const { formatTime } = useVenueTime();
const move = useMover();
const scroller = useTemplateRef('scroller');
const fromMs = computed(() => Date.parse(timeline.from));
const nowMs = computed(() => Date.parse(timeline.now));
const marks = computed(() => marksOf(fromMs.value, Date.parse(timeline.until)));
const isToday = computed(() => timeline.from <= timeline.now && timeline.now < timeline.until);
const depthOf = (instantMs: number): number => (instantMs - fromMs.value) * PIXELS_PER_MS;

/** The tag that says now would half cover this mark's time. */
function isUnderNow(mark: Date): boolean {
  const below = depthOf(nowMs.value) - depthOf(mark.getTime());
  return below > -10 && below < 32;
}

function step({ mission }: TimelineEntry, by: Step, lane: TimelineEntry[]): void {
  const queue = lane.map((entry) => entry.mission).filter(({ state }) => state === 'scheduled');
  move(mission, stepped(mission, by, queue, nowMs.value));
}

onMounted(() => {
  const [first] = timeline.lanes
    .flatMap(({ entries }) => entries.map(({ startAt }) => startAt))
    .sort();
  const middayMs = (fromMs.value + Date.parse(timeline.until)) / 2;
  const openAtMs = isToday.value ? nowMs.value : first ? Date.parse(first) : middayMs;
  scroller.value?.scrollTo({ top: depthOf(openAtMs - LEAD_MS) });
});
</script>

<template>
  <section ref="scroller" class="panel day" aria-label="The day, by bay" tabindex="0">
    <div
      class="grid"
      :style="{ '--lanes': timeline.lanes.length, '--mark': `${MARK_MS * PIXELS_PER_MS}px` }"
    >
      <div class="head" />
      <header v-for="{ bay, entries } in timeline.lanes" :key="bay.id" class="head">
        <h2>{{ bay.name }}</h2>
        <p class="eyebrow">{{ counted(entries.length, 'mission') }}</p>
      </header>

      <div class="axis muted small" aria-hidden="true">
        <p v-for="mark in marks" :key="mark.getTime()">
          {{ isUnderNow(mark) ? '' : formatTime(mark) }}
        </p>
        <strong v-if="isToday" :style="{ top: `${depthOf(nowMs)}px` }">{{
          formatTime(timeline.now)
        }}</strong>
      </div>
      <ol
        v-for="{ bay, entries } in timeline.lanes"
        :key="bay.id"
        class="lane"
        :class="{ today: isToday }"
        :style="{ '--now': `${depthOf(nowMs)}px` }"
        :aria-label="bay.name"
      >
        <FlightBlock
          v-for="entry in entries"
          :key="entry.mission.id"
          :entry="entry"
          :from-ms="fromMs"
          :selected="entry.mission.id === selectedId"
          :landing="(byMs) => dropped(entry, byMs, entries, nowMs)"
          @select="selectedId = entry.mission.id"
          @step="step(entry, $event, entries)"
          @move="move(entry.mission, $event)"
        />
      </ol>
    </div>
  </section>
</template>

<style scoped>
.day {
  height: max(24rem, 100dvh - 13rem);
  overflow: auto;
  scroll-padding-top: 4rem;
  isolation: isolate;
}

.grid {
  display: grid;
  grid-template-columns: 5.25rem repeat(var(--lanes), minmax(12rem, 1fr));
}

.head {
  position: sticky;
  top: 0;
  z-index: 3;
  display: flex;
  gap: 0.6rem;
  align-items: baseline;
  justify-content: space-between;
  padding: 0.75rem 0.8rem;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

h2 {
  font-size: 1.05rem;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.axis {
  position: relative;
  font-family: var(--font-display);
  text-align: right;
}

.axis p {
  height: var(--mark);
  padding: 0.15rem 0.5rem;
  border-top: 1px solid var(--line);
}

.axis p:nth-child(4n + 1) {
  color: var(--text);
  font-weight: 700;
}

.axis strong {
  position: absolute;
  right: 0;
  padding: 0.1rem 0.5rem;
  border-radius: 0.15rem 0 0 0.15rem;
  background: var(--red);
  color: var(--void);
  translate: 0 -50%;
}

.lane {
  position: relative;
  overflow: clip;
  border-left: 1px solid var(--line);
  background: linear-gradient(var(--line) 1px, transparent 1px) 0 0 / 100% var(--mark);
}

/* The past is shaded, down to the line that is now. */
.today::before {
  position: absolute;
  inset: 0 0 auto;
  height: var(--now);
  border-bottom: 2px solid var(--red);
  background: color-mix(in srgb, var(--void) 45%, transparent);
  content: '';
}
</style>
