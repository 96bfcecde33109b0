<!-- How a night is scored, as the pilots read it on the screen and on paper. -->
<script setup lang="ts">
import { TIE_BREAK_WORDS, TIE_BREAKS, type League } from '@podbay/formats';
import { capitalised, counted } from '../kit/words';
import { ordinal } from './progress';

defineProps<{ night: League }>();

const ORDER = capitalised(TIE_BREAKS.map((name) => TIE_BREAK_WORDS[name]).join(', then '));
</script>

<template>
  <dl class="padded small">
    <dt class="eyebrow">Points</dt>
    <dd>
      <ol class="row">
        <li v-for="(points, index) in night.points" :key="index">
          <span class="muted">{{ ordinal(index + 1) }}</span> <b>{{ points }}</b>
        </li>
      </ol>
      Places are worth the same in a heat of any size, for
      {{ counted(night.flightsEach, 'flight') }} each. Pilots who tie in a heat each get that
      place’s points. A bot holds its place, and gets none.
    </dd>
    <dt class="eyebrow">Tie-breaks</dt>
    <dd>{{ ORDER }}. Head to head is who finished ahead more often, in heats that they shared.</dd>
    <template v-if="night.finalists > 0">
      <dt class="eyebrow">Final</dt>
      <dd>
        The top {{ night.finalists }} who are here, as far as there are pods. It decides their
        order, and a tie in it goes to the higher seed.
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.6rem 1.25rem;
  align-items: baseline;
  break-inside: avoid;
}

ol {
  gap: 0.2rem 1rem;
  margin-bottom: 0.3rem;
}

b {
  font-family: var(--font-display);
  font-size: 1.05rem;
}

@media print {
  dl {
    padding: 0.6rem 0 0;
    border-top: 1px solid var(--line);
  }
}
</style>
