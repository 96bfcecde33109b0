<!-- One league night: what it needs next, its standings, which print, and its heats. -->
<script setup lang="ts">
import type { League, LeagueStanding } from '@podbay/formats';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { counted } from '../kit/words';
import StandingsMasthead from '../parties/StandingsMasthead.vue';
import StandingsSheet from '../parties/StandingsSheet.vue';
import { useLeague } from './api';
import LeagueHeats from './LeagueHeats.vue';
import LeagueStandings from './LeagueStandings.vue';
import LeagueTools from './LeagueTools.vue';
import NextStep from './NextStep.vue';
import { ordinal, progressOf } from './progress';
import StatedRules from './StatedRules.vue';

const { id } = defineProps<{ id: number }>();
const query = useLeague(() => id);

function summaryOf({ pilots, flightsEach, finalists }: League): string {
  const final = finalists > 0 ? ', and then a final' : '';
  return `${counted(pilots, 'pilot')}, ${counted(flightsEach, 'flight')} each${final}.`;
}

function noteOn({ rank, points, finalPlace }: LeagueStanding, { champion }: League): string {
  if (champion !== null && rank === 1) return 'Champion';
  return finalPlace ? `${ordinal(finalPlace)} in the final` : counted(points, 'point');
}
</script>

<template>
  <QueryResult v-slot="{ data: night }" :query what="the league night">
    <StandingsSheet>
      <PageHeader class="screen" :title="night.name" :summary="summaryOf(night)">
        <div class="row"><LeagueTools :night /></div>
      </PageHeader>
      <StandingsMasthead
        class="paper"
        :party="night"
        :is-over="night.stage === 'finished'"
        :podium="night.standings.map((row) => ({ ...row, note: noteOn(row, night) }))"
      />
      <NextStep class="screen" :night />

      <div class="stack columns">
        <PanelSection class="standings" title="Standings">
          <template #tools><StatusLamp :status="progressOf(night)" /></template>
          <LeagueStandings :night />
        </PanelSection>
        <LeagueHeats class="screen heats" :night />
        <PanelSection class="standings" title="Rules"><StatedRules :night /></PanelSection>
      </div>
    </StandingsSheet>
  </QueryResult>
</template>

<style scoped>
/* The table is too wide to have the heats beside it on a tablet. */
@media screen and (width >= 80rem) {
  .columns {
    grid-template-columns: minmax(0, 1fr) clamp(20rem, 30vw, 30rem);
    grid-template-rows: auto 1fr;
    align-items: start;
  }

  .heats {
    grid-row: span 2;
  }
}
</style>
