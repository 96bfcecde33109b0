<!-- One party: its standings, which print, and its heats. -->
<script setup lang="ts">
import { Ban, Printer } from '@lucide/vue';
import type { Party } from '@podbay/formats';
import { computed } from 'vue';
import { useVenue } from '../api/queries';
import { useAction } from '../kit/action';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { counted } from '../kit/words';
import { isLaunched, isOver } from '../missions/mission-status';
import { partiesApi, useParty } from './api';
import HeatList from './HeatList.vue';
import { progressOf } from './progress';
import StandingsMasthead from './StandingsMasthead.vue';
import StandingsTable from './StandingsTable.vue';

const { id } = defineProps<{ id: number }>();
const query = useParty(() => id);
const { data: venue } = useVenue();
const cancelling = useAction();

const waiting = computed(
  () =>
    query.data.value?.heats.filter(({ mission }) => !isOver(mission) && !isLaunched(mission))
      .length,
);

function cancel({ name }: Party, heats: number): Promise<void> {
  return cancelling.run(() => partiesApi.cancel(id), {
    title: `Cancel ${counted(heats, 'heat')} of ${name}?`,
    consequence: 'A heat that has been launched flies on, and the standings keep what was flown.',
    action: 'Cancel heats',
  });
}

const print = (): void => window.print();
</script>

<template>
  <QueryResult v-slot="{ data: party }" :query what="the party">
    <div :class="['stack party', venue?.paper]">
      <PageHeader
        class="screen"
        :title="party.name"
        :summary="`${counted(party.pilots, 'pilot')}, ${counted(party.flightsEach, 'flight')} each.`"
      >
        <button v-if="waiting" class="button danger" @click="cancel(party, waiting)">
          <Ban />Cancel heats
        </button>
        <button class="button primary" @click="print"><Printer />Print standings</button>
      </PageHeader>
      <StandingsMasthead class="paper" :party />

      <div class="with-aside">
        <PanelSection class="standings" title="Standings">
          <template #tools><StatusLamp :status="progressOf(party)" /></template>
          <StandingsTable :party />
        </PanelSection>
        <PanelSection class="screen" title="Heats"><HeatList :party /></PanelSection>
      </div>
    </div>
  </QueryResult>
</template>

<style scoped>
@page party-a4 {
  size: A4;
  margin: 14mm;
}

@page party-letter {
  size: letter;
  margin: 14mm;
}

:global(body:has(.party.a4)) {
  page: party-a4;
}

:global(body:has(.party.letter)) {
  page: party-letter;
}

@media screen {
  .paper {
    display: none;
  }
}

@media screen and (width >= 60rem) {
  .with-aside {
    grid-template-columns: minmax(0, 1fr) clamp(20rem, 32vw, 30rem);
  }
}

@media print {
  /* Ink on white. */
  :global(html:has(.party)) {
    --void: #fff;
    --panel: #fff;
    --text: #10171f;
    --muted: #4a5866;
    --line: #c3ccd5;
    --amber: #b86e00;

    color-scheme: light;
    font-size: 10.5pt;
  }

  :global(:is(body, main):has(.party)) {
    min-height: 0;
    padding: 0 !important;
    background: none;
  }

  .party .screen,
  .standings > :deep(header) {
    display: none;
  }

  .standings {
    border: 0;
  }
}
</style>
