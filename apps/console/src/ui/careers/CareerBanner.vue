<!-- Who the pilot is, their rank and the way to the next, and their totals. -->
<script setup lang="ts">
import { progressOf, type PilotCareer } from '@podbay/formats';
import { RankInsignia } from '@podbay/render/screens';
import { computed } from 'vue';
import { formatCount, formatShare } from '../owner/figures';
import RegisterGuestButton from '../pilots/RegisterGuestButton.vue';
import PassButton from '../sign-ups/PassButton.vue';
import { useDays } from './days';
import ProgressBar from './ProgressBar.vue';

const { career } = defineProps<{ career: PilotCareer }>();

const dayOf = useDays();
const totals = computed(() => ({
  Rating: formatCount(career.rating),
  Missions: formatCount(career.missions),
  Wins: formatCount(career.wins),
  Kills: formatCount(career.kills),
  'Mechs lost': formatCount(career.deaths),
  Accuracy: formatShare(career.accuracy),
}));
</script>

<template>
  <header class="panel banner">
    <div class="who">
      <RankInsignia :rank="career.rank" />
      <div class="words">
        <p class="rank">{{ career.rank.title }}</p>
        <h1>
          <bdi>{{ career.callsign }}</bdi>
        </h1>
        <p class="row muted">
          <span v-if="career.guest" class="tag">Guest</span>
          <span v-if="career.firstFlownAt">Flying since {{ dayOf(career.firstFlownAt) }}</span>
        </p>
      </div>
      <div class="next">
        <div class="row end">
          <RegisterGuestButton
            v-if="career.guest"
            :pilot-id="career.pilotId"
            :callsign="career.callsign"
          />
          <PassButton :pilot="{ id: career.pilotId, callsign: career.callsign }" />
        </div>
        <p v-if="career.next" class="goal">
          <b>{{ formatCount(career.next.renown - career.renown) }}</b> renown to
          <b>{{ career.next.title }}</b>
        </p>
        <p v-else class="goal"><b>The top of the ladder</b></p>
        <ProgressBar :share="progressOf(career)" />
      </div>
    </div>
    <dl class="totals">
      <div v-for="(value, label) in totals" :key="label">
        <dt class="eyebrow">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
  </header>
</template>

<style scoped>
.banner {
  border-top: 3px solid var(--amber);
}

.who {
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 1.5rem;
  align-items: center;
  padding: 1.5rem var(--gap);
  background: radial-gradient(30rem 14rem at 5rem 50%, rgb(255 178 56 / 13%), transparent);
}

.insignia {
  color: var(--amber);
  font-size: 8rem;
}

.words {
  flex: 3 1 16rem;
  min-width: 0;
}

.rank {
  color: var(--amber);
  font: 700 1.35rem var(--font-display);
  letter-spacing: 0.16em;
  text-transform: uppercase;
}

h1 {
  margin-bottom: 0.3rem;
  font-size: clamp(2.4rem, 5vw, 4.2rem);
  overflow-wrap: anywhere;
}

.next {
  display: grid;
  flex: 1 1 20rem;
  gap: 0.4rem;
}

.goal {
  margin-top: 0.8rem;
  color: var(--muted);
  font: 500 1.15rem var(--font-display);

  b {
    color: var(--text);
  }
}

.bar {
  font-size: 1.7rem;
}

.totals {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));

  @media (width >= 56rem) {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }

  div {
    padding: 0.8rem var(--gap);
    border-top: 1px solid var(--line);
  }

  dd {
    font: 700 clamp(1.4rem, 3vw, 2.4rem) / 1.15 var(--font-display);
  }

  div:first-child dd {
    color: var(--cyan);
  }
}
</style>
