<!-- The player's picture, in whichever view, or the result once it has ended. A tap on it pauses. -->
<script setup lang="ts">
import type { ScoreRow } from '@podbay/formats';
import { NoPicture, runPlainFrames, type RunFrames } from '@podbay/render';
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import { ReplayView } from '../views';
import { SKIP_SECONDS } from './bindings';
import ClosingResult from './ClosingResult.vue';
import type { PlayerControl } from './player-control';

const { control } = defineProps<{
  control: PlayerControl;
  scores: readonly ScoreRow[];
  isVoid: boolean;
  runFrames: RunFrames | undefined;
}>();
const emit = defineEmits<{ fault: [message: string | null] }>();

const LEAST_FULL_SIZE = { width: 620, height: 320 };

const box = useTemplateRef('box');
const isCompact = ref(false);
const fault = ref<string | null>(null);
/** These take the pointer for themselves, and are worth a look at the very end. */
const isRoaming = computed(() => ['free', 'map'].includes(control.view.value.kind));
const hasResult = computed(() => control.isEnded.value && !isRoaming.value);

function tap(): void {
  if (!isRoaming.value) control.toggle();
}

/** Its two taps have paused and played, and so left things as they were. */
function doubleTap({ currentTarget, clientX }: MouseEvent): void {
  const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
  const seconds = Math.sign(clientX - left - width / 2) * SKIP_SECONDS;
  if (!isRoaming.value) control.skip(seconds);
}

const sizes = new ResizeObserver(([entry]) => {
  const { width = 0, height = 0 } = entry?.contentRect ?? {};
  isCompact.value = width < LEAST_FULL_SIZE.width || height < LEAST_FULL_SIZE.height;
});
onMounted(() => box.value && sizes.observe(box.value));
onBeforeUnmount(() => sizes.disconnect());
watch(fault, () => emit('fault', fault.value));
</script>

<template>
  <div ref="box" class="picture">
    <div class="glass" @click="tap" @dblclick="doubleTap">
      <ReplayView
        :replay="control.replay"
        :view="control.view.value"
        :run-frames="runFrames ?? runPlainFrames"
        :compact="isCompact"
        :bare="hasResult"
        @drawn="control.readClock()"
        @fault="fault = $event"
        @pick="control.setView({ seat: $event })"
      />
    </div>
    <ClosingResult
      v-if="hasResult"
      :replay="control.replay"
      :scores
      :is-void
      :compact="isCompact"
      @again="control.obey({ type: 'play' })"
    />
    <div v-else-if="fault" class="fault"><NoPicture :fault /></div>
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  overflow: hidden;
  container-type: size;
}

.glass,
.fault {
  position: absolute;
  inset: 0;
  touch-action: manipulation;
  user-select: none;
}

.fault {
  display: grid;
  gap: 0.8em;
  place-content: center;
  padding: 1em;
  background: var(--void);
  text-align: center;
}
</style>
