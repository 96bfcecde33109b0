<!-- The mission blow by blow, in as many beats as there is room for. -->
<script setup lang="ts">
import { formatClock, type StoryBeat } from '@podbay/formats';

defineProps<{ story: StoryBeat[] }>();

/** A callsign this short fits on a line in any script. */
const MAX_UNBROKEN_LENGTH = 14;
</script>

<template>
  <div class="story">
    <h3>Blow by blow</h3>
    <ol data-thin>
      <li v-for="(beat, index) in story" :key="index" :class="beat.tone" :data-weight="beat.weight">
        <time>{{ formatClock(beat.seconds) }}</time>
        <p>
          <template v-for="(word, place) in beat.words" :key="place">
            <template v-if="typeof word === 'string'">{{ word }}</template>
            <bdi v-else :class="{ whole: word.name.length <= MAX_UNBROKEN_LENGTH }">{{
              word.name
            }}</bdi>
          </template>
        </p>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.story {
  display: flex;
  flex-direction: column;
}

ol {
  flex: 1;
  min-height: 0;
  font-variant-numeric: normal;
  line-height: 3.5mm;
}

li:not([hidden]) {
  position: relative;
  display: grid;
  grid-template-columns: 9mm minmax(0, 1fr);
}

time {
  padding-right: 2mm;
  color: var(--soft);
  font-family: var(--font-display);
  font-size: 7pt;
  font-weight: 500;
  text-align: right;
}

p {
  padding: 0 0 1.6mm 2.5mm;
  border-left: 0.2mm solid var(--rule);
}

li:last-child p {
  padding-bottom: 0;
  border-color: transparent;
  font-weight: 600;
}

li::before {
  position: absolute;
  top: 1mm;
  left: 8.35mm;
  width: 1.5mm;
  height: 1.5mm;
  border: 0.25mm solid var(--soft);
  border-radius: 50%;
  background: white;
  content: '';
}

li.gain::before {
  border-color: #e07b00;
  background: #e07b00;
}

li.loss::before {
  border-color: var(--loss);
  border-radius: 0;
  rotate: 45deg;
}

li.aside {
  color: var(--soft);
}

li.aside::before {
  background: var(--soft);
  scale: 0.5;
}

bdi {
  font-weight: 700;
}

.whole {
  white-space: nowrap;
}
</style>
