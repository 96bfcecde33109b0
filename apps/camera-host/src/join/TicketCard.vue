<!-- One request, as a boarding card: who, in what, and how it stands. -->
<script setup lang="ts">
import type { OfferedMech, SignUpProgress } from '@podbay/formats';
import { computed } from 'vue';
import MechFigure from './MechFigure.vue';
import { newsOf, waitOf } from './news';
import { useAttempt } from './use-attempt';

const { progress, mechs } = defineProps<{
  progress: SignUpProgress;
  mechs: OfferedMech[];
  withdraw: () => Promise<void>;
}>();
defineEmits<{ again: []; done: [] }>();

const attempt = useAttempt();
const news = computed(() => newsOf(progress));
const mech = computed(() => mechs.find(({ vehicle }) => vehicle === progress.vehicle));
</script>

<template>
  <article :class="news.tone" :aria-label="progress.callsign">
    <header>
      <div>
        <p class="eyebrow">{{ mech?.title ?? progress.vehicle }} · {{ progress.experience }}</p>
        <h2>
          <bdi>{{ progress.callsign }}</bdi>
        </h2>
      </div>
      <MechFigure v-if="mech" class="figure" :mech />
    </header>
    <div class="news" role="status">
      <p class="title">{{ news.title }}</p>
      <dl v-if="progress.seat && news.tone === 'good'">
        <div>
          <dt class="eyebrow">Bay</dt>
          <dd>
            <bdi>{{ progress.seat.bay ?? '–' }}</bdi>
          </dd>
        </div>
        <div>
          <dt class="eyebrow">Pod</dt>
          <dd>
            <bdi>{{ progress.seat.pod ?? '–' }}</bdi>
          </dd>
        </div>
        <div>
          <dt class="eyebrow">Starts</dt>
          <dd>{{ waitOf(progress.seat) }}</dd>
        </div>
      </dl>
      <p class="hint">{{ news.advice }}</p>
    </div>
    <p v-if="attempt.fault" class="fault" role="alert">{{ attempt.fault }}</p>
    <div v-if="progress.state === 'waiting'" class="entry">
      <button class="button" :aria-busy="attempt.isBusy" @click="attempt.run(withdraw)">
        Withdraw
      </button>
    </div>
    <div v-else-if="news.tone !== 'good'" class="entry">
      <button v-if="progress.state !== 'confirmed'" class="button" @click="$emit('again')">
        Try again
      </button>
      <button class="button" @click="$emit('done')">Done</button>
    </div>
  </article>
</template>

<style scoped>
article {
  --tone: var(--muted);
  --cut: 1.1rem;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9rem;
  padding: 1rem 1.1rem 1.2rem;
  border-top: 3px solid var(--tone);
  clip-path: var(--plate);
  background:
    radial-gradient(
      14rem 9rem at 90% 0,
      color-mix(in srgb, var(--tone) 16%, transparent),
      transparent
    ),
    var(--panel);
}

.waiting {
  --tone: var(--amber);
}

.good {
  --tone: var(--green);
}

header {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  justify-content: space-between;
  padding-bottom: 0.9rem;
  border-bottom: 1px dashed var(--line);
}

h2 {
  font-size: 1.9rem;
}

.figure {
  flex: none;
  width: 5rem;
  height: 5rem;
  color: var(--tone);
}

.title {
  color: var(--tone);
  font: 700 1.25rem var(--font-display);

  &::before {
    display: inline-block;
    width: 0.55em;
    height: 0.55em;
    margin-right: 0.5em;
    border-radius: 50%;
    background: currentcolor;
    content: '';
  }
}

@media (prefers-reduced-motion: no-preference) {
  .waiting .title::before {
    animation: breathe 0.9s infinite alternate;
  }
}

@keyframes breathe {
  to {
    opacity: 0.25;
  }
}

dl {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: 0.8rem;
  margin: 0.7rem 0;
}

dd {
  margin: 0;
  font: 700 1.6rem/1.15 var(--font-display);
}
</style>
