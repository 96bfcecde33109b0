<!-- One mission in a bay's lane, as tall as it is long. A queued one can be dragged. -->
<script setup lang="ts">
import { CalendarClock, Check, Footprints, Hand, Link2 } from '@lucide/vue';
import type { TimelineEntry } from '@podbay/formats';
import { computed, ref } from 'vue';
import { useVenueTime } from '../kit/venue-time';
import AmendmentTag from '../missions/AmendmentTag.vue';
import { MISSION_STATUS } from '../missions/mission-status';
import { useTitles } from '../missions/titles';
import { kindOf, lateness } from './kinds';
import MoveGrip from './MoveGrip.vue';
import type { Move, Step } from './moves';
import { PIXELS_PER_MS } from './scale';

const { entry, fromMs, landing } = defineProps<{
  entry: TimelineEntry;
  /** The instant at the top of the lane. */
  fromMs: number;
  selected: boolean;
  /** What dropping it this much later would do. */
  landing: (byMs: number) => Move | undefined;
}>();
const emit = defineEmits<{ select: []; step: [step: Step]; move: [move: Move | undefined] }>();

/** Less than this is a tap that wobbled. */
const MIN_DRAG_PIXELS = 6;

const { formatTime } = useVenueTime();
const titleOf = useTitles();
const mission = computed(() => entry.mission);
const isQueued = computed(() => mission.value.state === 'scheduled');
const isOver = computed(() => mission.value.state === 'finished');
const status = computed(() =>
  isQueued.value ? kindOf(mission.value) : MISSION_STATUS[mission.value.state],
);
const tone = computed(() => (isQueued.value ? status.value.tone : isOver.value ? 'idle' : 'good'));
const icon = computed(() => {
  if (isOver.value) return Check;
  if (mission.value.startsAt) return CalendarClock;
  return mission.value.autoLoad ? Footprints : Hand;
});
const crew = computed(() => mission.value.hosts.flatMap(({ callsign }) => callsign ?? []));

let grabbedAt: number | undefined;
const dragPixels = ref(0);
const isDragged = computed(() => Math.abs(dragPixels.value) >= MIN_DRAG_PIXELS);
const move = computed(() =>
  isDragged.value ? landing(dragPixels.value / PIXELS_PER_MS) : undefined,
);
const shownAt = computed(
  () => (move.value && 'startsAt' in move.value && move.value.startsAt) || entry.startAt,
);

const place = computed(() => ({
  top: `${(Date.parse(entry.startAt) - fromMs) * PIXELS_PER_MS + dragPixels.value}px`,
  height: `${(Date.parse(entry.endAt) - Date.parse(entry.startAt)) * PIXELS_PER_MS}px`,
}));

/** Measured in the lane, so that scrolling during a drag carries the block along. */
function depthOf({ currentTarget, clientY }: PointerEvent): number {
  return clientY - ((currentTarget as Element).parentElement?.getBoundingClientRect().top ?? 0);
}

function grab(event: PointerEvent): void {
  if (!isQueued.value || event.button !== 0) return;
  (event.target as Element).setPointerCapture(event.pointerId);
  grabbedAt = depthOf(event);
}

function drag(event: PointerEvent): void {
  if (grabbedAt !== undefined) dragPixels.value = depthOf(event) - grabbedAt;
}

function drop(): void {
  emit('move', move.value);
  letGo();
}

function letGo(): void {
  grabbedAt = undefined;
  dragPixels.value = 0;
}
</script>

<template>
  <li
    class="block"
    :class="[
      `tone-${tone}`,
      { selected, dragged: isDragged, over: isOver, loose: isQueued && !mission.startsAt },
    ]"
    :style="place"
    :aria-label="`Mission ${mission.id}`"
    @pointerdown="grab"
    @pointermove="drag"
    @pointerup="drop"
    @pointercancel="letGo"
  >
    <button class="words" :aria-pressed="selected" @click="emit('select')">
      <span class="line">
        <component :is="icon" />
        <time :datetime="shownAt">{{ formatTime(shownAt) }}</time>
        <strong class="cut" :class="{ void: mission.voidReason }">{{
          mission.title ?? `Mission ${mission.id}`
        }}</strong>
        <AmendmentTag :mission />
        <span v-if="lateness(entry.lateSeconds)" class="late">{{
          lateness(entry.lateSeconds)
        }}</span>
      </span>
      <span class="cut muted detail">
        <span class="status">{{ status.label }}</span>
        <template v-if="mission.bayIds.length > 1"> · <Link2 /> Joined</template>
        · {{ titleOf('maps', mission.map) }} · {{ crew.join(', ') }}
      </span>
    </button>
    <MoveGrip v-if="isQueued" :mission="mission" @step="emit('step', $event)" />
  </li>
</template>

<style scoped>
.block {
  position: absolute;
  inset-inline: 0.5rem;
  display: flex;
  min-height: 1.75rem;
  overflow: hidden;
  border: 1px solid color-mix(in srgb, var(--tone) 55%, var(--panel));
  border-left: 4px solid var(--tone);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--tone) 15%, var(--panel));
  user-select: none;
}

.loose {
  border-style: dashed dashed dashed solid;
  background: color-mix(in srgb, var(--tone) 7%, var(--panel));
}

.over {
  border-color: var(--line);
  background: var(--raised);
}

.selected {
  box-shadow: 0 0 0 2px var(--text);
}

.dragged {
  z-index: 2;
  box-shadow: 0 0.5rem 1.5rem var(--void);
}

/* A line that does not fit wraps out of sight, rather than being cut in half. */
.words {
  display: flex;
  flex: auto;
  flex-flow: column wrap;
  column-gap: 1rem;
  overflow: hidden;
  min-width: 0;
  padding: 0 0 0 0.55rem;
  border: 0;
  outline-offset: -2px;
  background: none;
  color: inherit;
  text-align: left;
  cursor: pointer;
}

.line {
  display: flex;
  flex: none;
  gap: 0.5rem;
  align-items: center;
  width: 100%;
  height: 1.65rem;
  padding-right: 0.4rem;
  font-family: var(--font-display);
  white-space: nowrap;
}

.line .lucide,
.status,
time {
  color: var(--tone);
}

.cut {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.detail {
  width: 100%;
  flex: none;
  font-size: 0.82rem;
}

.detail .lucide {
  display: inline;
  vertical-align: -0.2em;
}

.tag {
  padding-block: 0;
}

.void {
  text-decoration: line-through;
}

.late {
  padding: 0 0.35rem;
  border-radius: 0.15rem;
  background: var(--red);
  color: var(--void);
  font-size: 0.78rem;
  font-weight: 700;
}
</style>
