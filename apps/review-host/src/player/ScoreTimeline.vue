<!-- Where a replay has got to, on the graph of its scores, with its kills and lead changes marked. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import { clamp, toSeconds } from '@podbay/sim';
import { ref } from 'vue';
import type { PlayerControl } from './player-control';
import ScoreGraph from './ScoreGraph.vue';

const { control } = defineProps<{ control: PlayerControl }>();

const { cue, view, marks, race } = control;
const { endTick } = control.replay.clock;
/** What the pointer is on. */
const hint = ref<{ tick: number; words?: string } | null>(null);

const percentAt = (tick: number): string => `${(100 * tick) / Math.max(1, endTick)}%`;
const timeAt = (tick: number): string => formatClock(toSeconds(tick));

/** Browsers differ on whether a finger may drag a slider from anywhere, so this does it for them. */
function point({ currentTarget, clientX, pointerId, type }: PointerEvent): void {
  const track = currentTarget as HTMLElement;
  const { left, width } = track.getBoundingClientRect();
  const tick = Math.round(endTick * clamp((clientX - left) / width, 0, 1));
  hint.value = { tick };
  if (type === 'pointerdown') track.setPointerCapture(pointerId);
  if (track.hasPointerCapture(pointerId)) control.operate((clock) => clock.set({ tick }));
}

function slide({ target }: Event): void {
  control.obey({ type: 'seek', seconds: (target as HTMLInputElement).valueAsNumber });
}
</script>

<template>
  <div class="timeline" @pointerleave="hint = null">
    <!-- With no mouse listener here, a browser gives a finger's tap to the nearest button instead. -->
    <div class="track" @pointerdown="point" @pointermove="point" @mousedown.prevent>
      <ScoreGraph class="graph" :runners="race.runners" :end-tick :seat="view.seat" />
      <input
        type="range"
        aria-label="Position"
        step="any"
        :max="toSeconds(endTick)"
        :value="toSeconds(cue.tick)"
        :aria-valuetext="timeAt(cue.tick)"
        @input="slide"
      />
      <i class="to-come" :style="{ translate: percentAt(cue.tick) }" />
    </div>
    <div v-once class="marks" role="group" aria-label="Kills and lead changes" @mousedown.prevent>
      <button
        v-for="(mark, index) in marks"
        :key="index"
        type="button"
        tabindex="-1"
        :class="mark.kind"
        :style="{ left: percentAt(mark.tick), color: mark.color }"
        :aria-label="`${timeAt(mark.tick)} ${mark.words}`"
        @pointerenter="hint = mark"
        @click="control.visit(mark)"
      />
    </div>
    <p v-if="hint" class="hint" :style="{ '--along': percentAt(hint.tick) }">
      <b>{{ timeAt(hint.tick) }}</b> <bdi>{{ hint.words }}</bdi>
    </p>
  </div>
</template>

<style scoped>
.timeline {
  position: relative;
  padding-top: 1em;
}

.track {
  position: relative;
  height: var(--graph-height);
  overflow: hidden;
  border-bottom: 1px solid var(--line);
  background: var(--raised);
  cursor: pointer;
  touch-action: none;
}

.track:has(:focus-visible) {
  outline: 2px solid var(--cyan);
}

.track > * {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  pointer-events: none;
}

.track .graph {
  padding-block: 0.25em;
}

/* It is there for the keyboard and for screen readers. */
input {
  opacity: 0;
}

.track .to-come {
  left: -1px;
  border-left: 2px solid var(--amber);
  background: rgb(8 12 17 / 40%);
}

button {
  position: absolute;
  width: 1.1em;
  height: 1.1em;
  padding: 0.18em;
  border: 0;
  background: none;
  translate: -50%;
  cursor: pointer;
}

button::before {
  display: block;
  height: 100%;
  background: currentColor;
  content: '';
}

button:hover {
  z-index: 1;
  scale: 1.4;
}

.kill {
  top: 0;
}

.kill::before {
  clip-path: polygon(0 10%, 100% 10%, 50% 100%);
}

.lead {
  top: 1.05em;
  width: 1.4em;
  height: 1.3em;
}

/* On the graph, it would catch a finger that meant to drag. */
@media (hover: none) {
  .lead {
    pointer-events: none;
  }
}

/* A crown. */
.lead::before {
  clip-path: polygon(0 10%, 27% 50%, 50% 0, 73% 50%, 100% 10%, 88% 90%, 12% 90%);
}

/* As far along itself as along the timeline, so that it never runs off either end. */
.hint {
  position: absolute;
  bottom: calc(100% + 0.3em);
  left: var(--along);
  padding: 0.15em 0.6em;
  border: 1px solid var(--line);
  background: var(--void);
  white-space: nowrap;
  translate: calc(-1 * var(--along));
  pointer-events: none;
}

b {
  color: var(--amber);
  font-family: var(--font-mono);
}
</style>
