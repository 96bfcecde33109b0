<!-- Whose debrief is ready, in letters to be read from the door, and when it starts. It tells no result. -->
<script setup lang="ts">
import { Hand } from '@lucide/vue';
import { formatClock } from '@podbay/formats';
import { FittedName } from '@podbay/render/screens';
import { computed } from 'vue';
import { startsInSeconds } from './room-state';
import type { Turn } from './turn';

const { turn, startSeconds } = defineProps<{
  turn: Turn;
  startSeconds: number;
  isHeld: boolean;
}>();

/** Of the room for the names, and of one name, in ems. */
const STAGE = { width: 62, height: 16 };
const PLATE = { width: 15, height: 4.4 };
const MAX_SCALE = 1.7;

const humans = computed(() => turn.pilots.filter(({ isBot }) => !isBot));
const group = computed(() => (humans.value.length > 0 ? humans.value : turn.pilots));
const botCount = computed(() => turn.pilots.length - group.value.length);
const layout = computed(() => {
  const count = group.value.length;
  const deals = group.value.map((_, index) => {
    const columns = index + 1;
    const across = STAGE.width / (columns * PLATE.width);
    const down = STAGE.height / (Math.ceil(count / columns) * PLATE.height);
    return { columns, scale: Math.min(across, down, MAX_SCALE) };
  });
  const { columns, scale } = deals.reduce((best, deal) => (deal.scale > best.scale ? deal : best));
  return { width: `${columns * PLATE.width}em`, fontSize: `${scale}em` };
});
const leftSeconds = computed(() => startsInSeconds(turn, startSeconds));
</script>

<template>
  <p class="eyebrow ready">Your debrief is ready</p>
  <h1><FittedName :name="turn.title" centred /></h1>
  <ul aria-label="Pilots" :style="layout">
    <li v-for="{ callsign, color } in group" :key="callsign" :style="{ '--paint': color }">
      <FittedName :name="callsign" class="callsign" />
    </li>
  </ul>
  <p v-if="botCount > 0" class="eyebrow">and {{ botCount }} {{ botCount > 1 ? 'bots' : 'bot' }}</p>
  <p v-if="isHeld" class="call" role="status"><Hand />The operator will start it shortly</p>
  <p v-else class="call">
    <span class="dial" :style="{ '--left': leftSeconds / (startSeconds || 1) }">
      <span role="timer" aria-label="Starts in">{{ formatClock(leftSeconds) }}</span>
    </span>
    Press any button to start
  </p>
</template>

<style scoped>
.ready {
  color: var(--amber);
  font-size: 1.1em;
}

h1 {
  width: 19em;
  margin-block: -0.3em 0.25em;
  font-size: 3.2em;
  line-height: 1.25;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em;
  justify-content: center;
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  width: 14.4em;
  height: 3.9em;
  padding: 0 0.8em 0 1.2em;
  clip-path: var(--plate);
  background:
    linear-gradient(var(--paint) 0 0) left / 0.45em 100% no-repeat,
    linear-gradient(90deg, color-mix(in srgb, var(--paint) 38%, transparent), transparent 70%),
    var(--raised);
}

.callsign {
  font-family: var(--font-display);
  font-size: 2em;
  font-weight: 700;
  line-height: 1.25;
}

.call {
  display: flex;
  gap: 0.8em;
  align-items: center;
  height: 3.6em;
  margin-top: 0.7em;
  font-family: var(--font-display);
  font-size: 1.6em;
  font-weight: 700;
}

.call svg {
  width: 1.4em;
  height: 1.4em;
  color: var(--amber);
}

.dial {
  display: grid;
  place-items: center;
  width: 3.6em;
  height: 3.6em;
  border-radius: 50%;
  background:
    radial-gradient(closest-side, var(--void) 86%, transparent 88%),
    conic-gradient(var(--amber) calc(var(--left) * 1turn), var(--line) 0);
  color: var(--amber);
  font-variant-numeric: tabular-nums;
}
</style>
