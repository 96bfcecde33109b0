<!-- The controls below the picture: timeline, transport, speed, view, and the other panels' switches. -->
<script setup lang="ts">
import { Keyboard, Link, ListOrdered, Maximize2 } from '@lucide/vue';
import { formatClock } from '@podbay/formats';
import { toSeconds } from '@podbay/sim';
import { computed } from 'vue';
import { SPEEDS } from '../playback-clock';
import type { Panels } from './bindings';
import ChoiceList from './ChoiceList.vue';
import type { PlayerControl } from './player-control';
import ScoreTimeline from './ScoreTimeline.vue';
import ToolButton from './ToolButton.vue';
import TransportButtons from './TransportButtons.vue';
import ViewPicker from './ViewPicker.vue';

const { control } = defineProps<{ control: PlayerControl; panels: Panels; hasLink: boolean }>();
defineEmits<{ flip: [panel: keyof Panels] }>();

const { cue } = control;
const length = formatClock(toSeconds(control.replay.clock.endTick));
const time = computed(() => formatClock(toSeconds(cue.tick)));
/** In a pause or in slow motion, so that each step shows. */
const hundredths = computed(() =>
  cue.paused || cue.speed < 1 ? (toSeconds(cue.tick) % 1).toFixed(3).slice(1, -1) : '',
);
/** The console's remote may ask for one that is between the usual ones. */
const speeds = computed(() =>
  [...new Set([...SPEEDS, cue.speed])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, words: `${value}×` })),
);
</script>

<template>
  <div class="dock" role="group" aria-label="Playback">
    <ScoreTimeline :control class="timeline" />
    <TransportButtons :control class="transport" />
    <ChoiceList
      label="Speed"
      :choices="speeds"
      :model-value="cue.speed"
      @update:model-value="control.obey({ type: 'speed', speed: $event })"
    />
    <p class="time">
      {{ time }}<small>{{ hundredths }}</small> <span>/ {{ length }}</span>
    </p>
    <ViewPicker :control />
    <div class="switches">
      <ToolButton
        class="points"
        label="Score breakdown"
        :icon="ListOrdered"
        :aria-pressed="panels.points"
        @click="$emit('flip', 'points')"
      />
      <ToolButton v-if="hasLink" label="Copy link" :icon="Link" @click="$emit('flip', 'link')" />
      <ToolButton
        class="keys"
        label="Keys"
        :icon="Keyboard"
        :aria-pressed="panels.guide"
        @click="$emit('flip', 'guide')"
      />
      <ToolButton label="Hide the controls" :icon="Maximize2" @click="$emit('flip', 'dock')" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.dock {
  --graph-height: 4.4em;
  display: flex;
  flex-wrap: wrap;
  gap: 0.35em 0.8em;
  align-items: center;
  padding: 0.2em 1em 0.35em;
  border-top: 1px solid var(--line);
  background: var(--panel);
  user-select: none;
  touch-action: manipulation;
}

.timeline {
  flex: 100%;
}

.time {
  flex: 1;
  font-family: var(--font-mono);
  white-space: nowrap;
}

.time :is(span, small) {
  color: var(--muted);
}

.switches {
  display: flex;
  gap: 0.1em;
  align-items: center;
  margin-left: auto;
}

@media (hover: none) {
  .switches .keys {
    display: none;
  }
}

/* A phone on its side. */
@container player (height < 440px) {
  .dock {
    --graph-height: 2em;
    gap: 0.1em 0.4em;
    padding: 0 0.6em 0.1em;
  }

  .dock :deep(.tool) {
    min-width: 2.1em;
  }

  .dock :deep(.views span) {
    font-size: 0;
  }

  .dock :deep(.subject) {
    width: 6em;
  }

  .time span {
    display: none;
  }
}

/* A phone held upright: a row each for the transport, the views and the rest. */
@container player (orientation: portrait) {
  .dock {
    --graph-height: 3.2em;
    column-gap: 0.4em;
    padding-inline: 0.7em;
  }

  .transport,
  .dock :deep(.views) {
    flex: 100%;
    order: 1;
  }

  .transport {
    font-size: 1.2em;
  }

  .dock > :is(select, .time, .switches),
  .dock :deep(.subject) {
    order: 2;
  }

  .dock :deep(.subject) {
    flex: 1 5em;
    width: 5em;
  }

  .time span,
  .switches .points {
    display: none;
  }
}
</style>
