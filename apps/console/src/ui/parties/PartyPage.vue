<!-- One party: its standings, which print, and its heats. -->
<script setup lang="ts">
import { Ban, Printer } from '@lucide/vue';
import type { Party, PartyStanding } from '@podbay/formats';
import { computed } from 'vue';
import { useAction } from '../kit/action';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { counted } from '../kit/words';
import { isLaunched, isOver } from '../missions/mission-status';
import { partiesApi, useParty } from './api';
import { columnsForEach, type Column } from './columns';
import HeatList from './HeatList.vue';
import { progressOf } from './progress';
import StandingsMasthead from './StandingsMasthead.vue';
import StandingsSheet from './StandingsSheet.vue';
import StandingsTable from './StandingsTable.vue';

const { id } = defineProps<{ id: number }>();
const query = useParty(() => id);
const cancelling = useAction();

const waiting = computed(
  () =>
    query.data.value?.heats.filter(({ mission }) => !isOver(mission) && !isLaunched(mission))
      .length,
);

function columnsOf({ flightsEach }: Party): Column<PartyStanding>[] {
  return [
    ...columnsForEach<PartyStanding>('Round', flightsEach, ({ rounds }, index) => rounds[index]),
    { heading: 'Wins', cellOf: ({ wins }) => wins },
    { heading: 'Kills', cellOf: ({ kills }) => kills },
    { heading: 'Total', cellOf: ({ total }) => total, look: 'total' },
  ];
}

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
    <StandingsSheet>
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
      <StandingsMasthead
        class="paper"
        :party
        :is-over="party.heatsLeft === 0"
        :podium="party.standings.map((row) => ({ ...row, note: counted(row.total, 'point') }))"
      />

      <div class="with-aside">
        <PanelSection class="standings" title="Standings">
          <template #tools><StatusLamp :status="progressOf(party)" /></template>
          <StandingsTable :rows="party.standings" :columns="columnsOf(party)" />
        </PanelSection>
        <PanelSection class="screen" title="Heats"
          ><HeatList
            v-for="round in party.flightsEach"
            :key="round"
            :title="`Round ${round}`"
            :party-name="party.name"
            :heats="
              party.heats.filter((heat) => heat.round === round).map(({ mission }) => mission)
            "
        /></PanelSection>
      </div>
    </StandingsSheet>
  </QueryResult>
</template>
