<!-- What a highlight shows, as a lower third. It takes its size from the text around it. -->
<script setup lang="ts">
import type { Highlight } from '@podbay/formats';
import FittedName from '../screens/FittedName.vue';

defineProps<{
  highlight: Pick<Highlight, 'words' | 'accolade'>;
  /** Where and when it happened. */
  detail?: string;
  /** Its pilot's paint. */
  color?: string;
}>();
</script>

<template>
  <section class="highlight" aria-label="Highlight" :style="{ '--paint': color }">
    <p v-if="highlight.accolade" class="eyebrow accolade">{{ highlight.accolade }}</p>
    <div class="plate">
      <!-- The mark keeps a sentence in order when it opens with a right-to-left callsign. -->
      <FittedName :name="`\u200e${highlight.words}`" class="words" />
      <FittedName v-if="detail" :name="detail" class="eyebrow" />
    </div>
  </section>
</template>

<style scoped>
.highlight {
  width: fit-content;
  max-width: min(38em, 100%);
  font-family: var(--font-display);
  text-align: left;
  animation: arrive 0.35s ease-out;
}

.accolade {
  width: fit-content;
  padding: 0.2em 1em;
  background: var(--amber);
  color: var(--void);
  font-size: 0.95em;
  font-weight: 700;
}

.plate {
  --cut: 0.9em;
  padding: 0.45em 1.4em 0.55em;
  clip-path: var(--plate);
  background:
    linear-gradient(var(--paint, var(--cyan)) 0 0) left / 0.45em 100% no-repeat,
    rgb(8 12 17 / 88%);
}

.words {
  font-size: 1.85em;
  font-weight: 700;
  line-height: 1.35;
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: -3em;
  }
}
</style>
