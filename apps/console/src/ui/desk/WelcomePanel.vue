<!-- What a venue with no stations sees: a way to fly at once, and the way to open for business. -->
<script setup lang="ts">
import { Gamepad2, Monitor } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import RadarScope from '../kit/RadarScope.vue';

const STEPS = [
  {
    title: 'Pair your screens',
    text: 'Each pod, live cam and review station shows a code to accept.',
  },
  {
    title: 'Load a mission',
    text: 'Choose the map, seat the pilots, and fill the rest with bots.',
  },
  { title: 'Launch', text: 'Follow the clock and the scores here. The debrief plays by itself.' },
];
</script>

<template>
  <section class="panel welcome" aria-label="Welcome">
    <div class="hero">
      <RadarScope class="scope" />
      <p class="eyebrow">Welcome to Podbay</p>
      <h2>The cockpit is<br /><em>one click</em> away.</h2>
      <p class="muted lead">
        Fly two minutes against five bots in this tab, switch to the live cam, then watch your
        debrief. There is nothing to set up.
      </p>
      <div class="row">
        <RouterLink class="button primary large" to="/try"><Gamepad2 />Try it now</RouterLink>
        <RouterLink class="button large" to="/stations"><Monitor />Pair stations</RouterLink>
      </div>
    </div>
    <ol>
      <li v-for="(step, index) in STEPS" :key="step.title">
        <span class="number" aria-hidden="true">0{{ index + 1 }}</span>
        <h3>{{ step.title }}</h3>
        <p class="muted">{{ step.text }}</p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.welcome {
  container-type: inline-size;
}

.hero {
  position: relative;
  isolation: isolate;
  display: grid;
  gap: 1.25rem;
  padding: 7cqw 5cqw;
  overflow: hidden;
}

.scope {
  position: absolute;
  top: 50%;
  right: -4cqw;
  z-index: -1;
  width: 48cqw;
  translate: 0 -50%;
}

h2 {
  font-size: clamp(2rem, 5cqw, 4.5rem);
}

em {
  color: var(--amber);
  font-style: normal;
}

.lead {
  max-width: min(32rem, 48cqw);
  margin-bottom: 0.6rem;
  font-size: 1.1rem;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  gap: 1.5rem 3cqw;
  padding: 2rem 5cqw;
  border-top: 1px solid var(--line);
  background: var(--well);
}

.number {
  color: var(--cyan);
  font-family: var(--font-mono);
}

h3 {
  margin-block: 0.3rem 0.4rem;
  font-size: 1.25rem;
}
</style>
