<!-- Each pilot's points, line by line. A line leads to its moment: as a link, or else as an event. -->
<script setup lang="ts">
import { ChevronRight, Play } from '@lucide/vue';
import { formatClock, signed, type ScoreRow } from '@podbay/formats';
import { computed, ref } from 'vue';
import type { Digest } from './digest';
import type { Moment } from './remote';

const { digest, scores, linkTo } = defineProps<{
  digest: Digest;
  /** The official ones, where they may have been corrected. */
  scores?: ScoreRow[];
  linkTo?: ((moment: Moment) => string) | undefined;
}>();
const emit = defineEmits<{ moment: [moment: Moment] }>();

/** The replay opens this much sooner, so that the point is seen being won. */
const RUN_UP_SECONDS = 3;

const pilots = computed(() =>
  digest.pilots
    .map((pilot) => {
      const total = scores?.find(({ name }) => name === pilot.callsign)?.score ?? pilot.score;
      return { ...pilot, total };
    })
    .sort((a, b) => b.total - a.total),
);
const chosen = ref<string | null>(null);

function waysTo(pilot: string, seconds: number): object {
  const moment = { pilot, seconds: Math.max(0, Math.floor((seconds - RUN_UP_SECONDS) * 10) / 10) };
  return linkTo
    ? { href: linkTo(moment), target: '_blank' }
    : { type: 'button', onClick: () => emit('moment', moment) };
}
</script>

<template>
  <ul>
    <li v-for="{ callsign, color, lines, score, total } in pilots" :key="callsign" class="pilot">
      <button
        type="button"
        class="head"
        :aria-expanded="chosen === callsign"
        @click="chosen = chosen === callsign ? null : callsign"
      >
        <ChevronRight class="muted chevron" />
        <bdi :style="{ borderColor: color }">{{ callsign }}</bdi>
        <b>{{ total }}</b>
      </button>
      <ol v-if="chosen === callsign" :aria-label="`${callsign}’s points`">
        <li v-for="({ seconds, points, words }, index) in lines" :key="index">
          <component :is="linkTo ? 'a' : 'button'" class="line" v-bind="waysTo(callsign, seconds)">
            <span class="time"><Play />{{ formatClock(seconds) }}</span>
            <bdi>{{ words }}</bdi>
            <b :class="{ loss: points < 0 }">{{ signed(points) }}</b>
          </component>
        </li>
        <li v-if="total !== score" class="line muted">
          <span /><span>Corrected at the desk</span><b>{{ signed(total - score) }}</b>
        </li>
        <li v-else-if="lines.length === 0" class="line muted"><span />Nothing won or lost</li>
      </ol>
    </li>
  </ul>
</template>

<style scoped>
.pilot + .pilot {
  border-top: 1px solid var(--line);
}

.head,
.line {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0.6rem;
  align-items: center;
  width: 100%;
  min-height: var(--control-height);
  padding: 0 var(--gap);
  border: 0;
  outline-offset: -2px;
  background: none;
  text-align: left;
  text-decoration: none;
}

:is(a, button) {
  color: var(--text);
  cursor: pointer;

  &:hover {
    background: var(--raised);
  }
}

.head {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

.head bdi {
  padding-left: 0.6rem;
  border-left: 3px solid;
  line-height: 1.15;
}

[aria-expanded='true'] .chevron {
  rotate: 90deg;
}

bdi {
  overflow-wrap: anywhere;
  text-align: left;
}

ol {
  max-height: 22rem;
  overflow-y: auto;
  background: var(--well);
}

.line {
  grid-template-columns: 4.6rem minmax(0, 1fr) auto;
  min-height: 2.4rem;
  font-variant-numeric: tabular-nums;
}

.time {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  color: var(--cyan);
}

.time .lucide {
  width: 0.9em;
}

.loss {
  color: var(--red);
}
</style>
