<!-- What anyone in a mission is told: where, what for and who against. Their own plates go beside it. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import type { Mission, Seat } from '@podbay/sim';
import { computed } from 'vue';
import { livesOf } from '../situation';
import BriefingMap from './BriefingMap.vue';
import BriefingPanel from './BriefingPanel.vue';
import BriefingSides from './BriefingSides.vue';

const { mission } = defineProps<{ mission: Mission; seat?: Seat }>();

const terms = computed(() => {
  const lives = livesOf(mission);
  const limit = lives === null ? [] : [lives === 1 ? '1 life' : `${lives} lives`];
  return [mission.scenario.title, formatClock(mission.egg.length), ...limit].join(' · ');
});
</script>

<template>
  <section class="briefing" aria-label="Briefing" :style="{ '--paint': seat?.color }">
    <header>
      <div>
        <h1 :style="{ '--letters': seat?.callsign.length ?? 1 }">
          <bdi>{{ seat?.callsign ?? 'Camera ship' }}</bdi>
        </h1>
        <p class="eyebrow">{{ terms }}</p>
        <p class="objective">{{ mission.scenario.description }}</p>
      </div>
      <BriefingSides :seats="mission.seats" :seat />
    </header>
    <div class="plates">
      <BriefingPanel>
        <h2 class="eyebrow">Map</h2>
        <BriefingMap :mission :seat />
        <div>
          <h3>
            {{ mission.map.title }}
            <span class="eyebrow">{{ mission.egg.time }} · {{ mission.egg.weather }}</span>
          </h3>
          <p class="ground">{{ mission.map.description }}</p>
        </div>
      </BriefingPanel>
      <slot />
    </div>
    <slot name="prompt" />
  </section>
</template>

<style scoped>
.briefing {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.6em;
  width: min(100vw - 4em, 76em);
  height: min(100vh - 7.6em, 38em);
  text-align: left;
}

header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) fit-content(40%);
  gap: 2em;
  align-items: center;
}

header > div {
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: 1.4em;
  align-items: center;
}

h1 {
  grid-row: span 2;
  padding-left: 0.3em;
  border-left: 0.16em solid var(--paint, var(--cyan));
  font-size: clamp(1.4em, 30em / var(--letters), 3.2em);
}

header .eyebrow {
  align-self: end;
}

.objective {
  align-self: start;
  color: var(--amber);
  font-family: var(--font-display);
  font-size: 1.25em;
  font-weight: 500;
  line-height: 1.15;
  text-wrap: balance;
}

.plates {
  display: grid;
  grid-auto-columns: minmax(0, 4fr);
  grid-auto-flow: column;
  grid-template: minmax(0, 1fr) / minmax(0, 3fr);
  gap: 0.6em;
}

h3 {
  font-size: 1.25em;
}

h3 .eyebrow {
  font-size: 0.64em;
  white-space: nowrap;
}

.ground {
  margin-top: 0.2em;
  color: var(--muted);
  font-size: 0.85em;
  line-height: 1.3;
}
</style>
