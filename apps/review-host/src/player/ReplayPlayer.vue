<!-- The player: picture, controls and score breakdown, laid out to fill its parent, whatever its shape. -->
<script setup lang="ts">
import { Minimize2, X } from '@lucide/vue';
import type { ScoreRow } from '@podbay/formats';
import { useAttention, type RunFrames } from '@podbay/render';
import { computed, reactive, ref, watch } from 'vue';
import type { Panels } from './bindings';
import CameraPicker from './CameraPicker.vue';
import CopiedLink from './CopiedLink.vue';
import { linkOf } from './cue-link';
import type { PlayerControl } from './player-control';
import PlayerDock from './PlayerDock.vue';
import PlayerGuide from './PlayerGuide.vue';
import PlayerPicture from './PlayerPicture.vue';
import ScoreBreakdown from './ScoreBreakdown.vue';
import ToolButton from './ToolButton.vue';
import { usePlayerInput } from './use-player-input';

const { control, scores, link } = defineProps<{
  control: PlayerControl;
  /** A station brings its own, which reports the frame rate. */
  runFrames?: RunFrames | undefined;
  /** These two are as the console has them, with what no spool holds: corrections, and voiding. */
  scores?: readonly ScoreRow[] | undefined;
  isVoid?: boolean | undefined;
  /** The URL that opens this replay. Without one, there is no link to copy. */
  link?: string | undefined;
}>();
defineEmits<{ fault: [message: string | null] }>();

const panels = reactive<Panels>({ dock: true, points: false, guide: false, link: false });
const bindings = usePlayerInput(() => control, panels);
const isAttended = useAttention();
const rows = computed(() => scores ?? control.replay.result.scores);
const copied = ref<string | null>(null);

watch(
  () => panels.link,
  (isWanted) => (copied.value = isWanted && link ? linkOf(link, control.linkCue) : null),
);
</script>

<template>
  <div class="player">
    <div class="layout" :class="{ docked: panels.dock, itemised: panels.points }">
      <PlayerPicture
        class="picture"
        :control
        :run-frames
        :scores="rows"
        :is-void="isVoid ?? false"
        @fault="$emit('fault', $event)"
      />
      <div class="notes">
        <PlayerGuide v-if="panels.guide" :bindings />
        <p v-for="notice in control.notices" :key="notice" class="notice" role="status">
          {{ notice }}
          <ToolButton label="Dismiss" :icon="X" @click="control.notices.delete(notice)" />
        </p>
        <CopiedLink v-if="copied" :url="copied" @close="panels.link = false" />
        <CameraPicker v-if="control.view.value.kind === 'trackside'" :control />
      </div>
      <ScoreBreakdown :key="String(panels.points)" class="breakdown" :control :scores="rows" />
      <PlayerDock
        v-if="panels.dock"
        :key="control.key"
        class="dock"
        :control
        :panels
        :has-link="link !== undefined"
        @flip="panels[$event] = !panels[$event]"
      >
        <slot name="actions" />
      </PlayerDock>
      <ToolButton
        v-else
        class="recall"
        :class="{ faded: !isAttended }"
        label="Show the controls"
        :icon="Minimize2"
        @click="panels.dock = true"
      />
    </div>
  </div>
</template>

<style scoped>
.player {
  position: absolute;
  inset: 0;
  container: player / size;
  background: var(--void);
}

/* The controls are beside the picture and not over it, so that they never hide a HUD. */
.layout {
  display: grid;
  grid-template:
    'picture breakdown' minmax(0, 1fr)
    'dock dock' auto / minmax(0, 1fr) auto;
  height: 100%;
  font-size: max(13px, min(2.2cqh, 1.2cqw));
}

.picture,
.notes,
.recall {
  grid-area: picture;
}

.dock {
  grid-area: dock;
}

.layout .breakdown {
  display: none;
  grid-area: breakdown;
  width: 21em;
}

.itemised .breakdown {
  display: flex;
}

.notes {
  z-index: 1;
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  align-items: end;
  justify-content: end;
  padding: 0.6em;
  pointer-events: none;
}

.notes > * {
  pointer-events: auto;
}

.notice {
  display: flex;
  gap: 0.4em;
  align-items: center;
  padding-left: 0.8em;
  border-left: 0.3em solid var(--amber);
  background: var(--raised);
  overflow-wrap: anywhere;
}

.layout .recall {
  z-index: 1;
  place-self: end;
  margin: 0.5em;
  background: var(--raised);
  transition: opacity 0.4s;
}

.faded:not(:focus-visible) {
  opacity: 0;
}

@container player (orientation: portrait) {
  .layout {
    font-size: max(14px, 2.2cqw);
  }

  .docked {
    grid-template:
      'picture' min(75cqw, 42cqh)
      'dock' auto
      'breakdown' minmax(0, 1fr) / minmax(0, 1fr);
  }

  .docked .breakdown {
    display: flex;
    width: auto;
    border: 0;
  }

  .layout:not(.docked) .breakdown {
    display: none;
  }
}
</style>
