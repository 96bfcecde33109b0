<!-- One pilot's page. -->
<script setup lang="ts">
import { formatClock, type PilotSheet, type Sheets } from '@podbay/formats';
import { computed } from 'vue';
import { ownName } from '../screens/own-name';
import PodbayLogo from '../screens/PodbayLogo.vue';
import CareerBox from './CareerBox.vue';
import { MAX_FIGURED } from './damage-table';
import DamageDiagram from './DamageDiagram.vue';
import DamageTable from './DamageTable.vue';
import { pilotLinkOf } from './pilot-link';
import ReplayCode from './ReplayCode.vue';
import ReturnCode from './ReturnCode.vue';
import RivalList from './RivalList.vue';
import ScoreChart from './ScoreChart.vue';
import ScoreLines from './ScoreLines.vue';
import SheetHeadline from './SheetHeadline.vue';
import SheetStory from './SheetStory.vue';
import WeaponTable from './WeaponTable.vue';

const { sheets, pilot } = defineProps<{ sheets: Sheets; pilot: PilotSheet }>();

const MAX_LINES_ABOVE_RIVALS = 5;

const mech = computed(() => sheets.mechs.find(({ vehicle }) => vehicle === pilot.vehicle));
const career = computed(() => sheets.careers.find(({ callsign }) => callsign === pilot.name));
const pass = computed(() => sheets.passes.find(({ callsign }) => callsign === pilot.name));
const isCrowded = computed(() => sheets.pilots.length > MAX_FIGURED);
const hosts = computed(() => [ownName(sheets.venueName), sheets.title].filter(Boolean));
const ended = computed(() =>
  new Date(sheets.endedAt).toLocaleString(undefined, {
    timeZone: sheets.timeZone,
    dateStyle: 'long',
    timeStyle: 'short',
  }),
);
</script>

<template>
  <article class="sheet" :aria-label="`Score sheet of ${pilot.name}`">
    <div class="masthead">
      <PodbayLogo class="logo" />
      <p class="venue">
        <span data-fit>
          <template v-for="(name, index) in hosts" :key="index"
            >{{ index > 0 ? ' · ' : '' }}<bdi>{{ name }}</bdi></template
          >
        </span>
      </p>
      <p class="billing">
        <b>{{ sheets.scenarioTitle }} · {{ sheets.mapTitle }}</b> ·
        {{ formatClock(sheets.durationSeconds) }}<br />
        Mission {{ sheets.missionId }} · {{ ended }}
      </p>
    </div>
    <SheetHeadline :sheets :pilot :mech class="across" />
    <div class="column">
      <div class="pair">
        <div class="column">
          <ScoreLines :pilot />
          <WeaponTable :weapons="pilot.weapons" :max-rows="isCrowded ? 3 : 6" />
          <RivalList
            v-if="!isCrowded && pilot.lines.length <= MAX_LINES_ABOVE_RIVALS"
            :pilots="sheets.pilots"
            :pilot
          />
        </div>
        <DamageDiagram v-if="mech" :mech :zones="pilot.zones" />
      </div>
      <ScoreChart :sheets :pilot class="rest" />
      <DamageTable v-if="sheets.pilots.length > 1" :pilots="sheets.pilots" :pilot />
    </div>
    <div class="column">
      <CareerBox v-if="career" :career />
      <SheetStory :story="pilot.story" class="rest" />
      <ReturnCode v-if="pass" :pass />
      <ReplayCode :url="pilotLinkOf(sheets.replayUrl, pilot)" />
    </div>
  </article>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) 59mm;
  gap: 4mm 6mm;
  width: var(--page-width);
  /* Rounding must never tip it onto a second page. */
  height: calc(var(--page-height) - 0.5mm);
  padding: 10mm 11mm;
  background: white;
  contain: strict;
  break-inside: avoid;
}

.sheet + .sheet {
  break-before: page;
}

.masthead,
.across {
  grid-column: 1 / -1;
}

.masthead {
  display: flex;
  gap: 3.5mm;
  align-items: center;
}

.logo {
  font-size: 12pt;
}

.venue {
  flex: 1;
  min-width: 0;

  font-family: var(--font-display);
  font-size: 10pt;
  font-weight: 500;
}

.billing {
  color: var(--soft);
  text-align: right;
}

.billing b {
  color: var(--ink);
}

.column {
  display: flex;
  flex-direction: column;
  gap: 4mm;
  min-height: 0;
}

.pair {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: 45mm minmax(0, 1fr);
  gap: 5mm;
}

.rest {
  flex: 4 1 28mm;
  min-height: 0;
}

@media screen {
  .sheet {
    margin: 0 auto 8mm;
    box-shadow: 0 0.5rem 2rem rgb(0 0 0 / 60%);
  }
}
</style>
