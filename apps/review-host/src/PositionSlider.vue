<!-- Where a replay has got to, with a mark at each kill. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import { toSeconds, toTicks } from '@podbay/sim';
import { computed } from 'vue';
import type { Kill, Replay } from './replay';

const { replay, tick } = defineProps<{ replay: Replay; tick: number }>();
const emit = defineEmits<{ seek: [tick: number] }>();

const seconds = computed(() => toSeconds(tick));
const endSeconds = computed(() => toSeconds(replay.clock.endTick));
const percentAt = (at: number): string => `${(100 * at) / endSeconds.value}%`;

function describe({ tick: killTick, killer, victim }: Kill): string {
  return `${formatClock(toSeconds(killTick))} ${killer ? `${killer} destroyed ${victim}` : `${victim} was lost`}`;
}

function seek({ target }: Event): void {
  emit('seek', toTicks((target as HTMLInputElement).valueAsNumber));
}
</script>

<template>
  <div class="position" :style="{ '--played': percentAt(seconds) }">
    <input
      type="range"
      aria-label="Position"
      step="any"
      :max="endSeconds"
      :value="seconds"
      :aria-valuetext="formatClock(seconds)"
      @input="seek"
    />
    <div v-memo="[replay]" class="kills" aria-hidden="true">
      <i
        v-for="(kill, index) in replay.kills"
        :key="index"
        :title="describe(kill)"
        :style="{ left: percentAt(toSeconds(kill.tick)) }"
      />
    </div>
  </div>
</template>

<style scoped>
.position {
  --thumb: 0.5em;
  position: relative;
  display: flex;
  flex: 1;
}

input {
  width: 100%;
  height: 2em;
  margin: 0;
  appearance: none;
  background: linear-gradient(90deg, var(--amber) var(--played), var(--line) 0) center /
    calc(100% - var(--thumb)) 0.3em no-repeat;
  outline: none;
  cursor: pointer;
}

input::-webkit-slider-thumb {
  width: var(--thumb);
  height: 1.2em;
  appearance: none;
  background: var(--text);
}

input:focus-visible::-webkit-slider-thumb {
  outline: 2px solid var(--cyan);
  outline-offset: 2px;
}

.kills {
  position: absolute;
  inset: -0.15em calc(var(--thumb) / 2) auto;
}

i {
  position: absolute;
  width: 0.6em;
  height: 0.55em;
  clip-path: polygon(0 0, 100% 0, 50% 100%);
  background: var(--red);
  translate: -50%;
}
</style>
