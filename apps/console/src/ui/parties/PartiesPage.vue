<!-- Makes a party, and lists those that have been made. -->
<script setup lang="ts">
import { PartyPopper } from '@lucide/vue';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { useParties } from './api';
import GatheringList from './GatheringList.vue';
import HeatsHeader from './HeatsHeader.vue';
import PartyForm from './PartyForm.vue';
import { progressOf } from './progress';
</script>

<template>
  <HeatsHeader
    title="Parties"
    summary="Even heats, remixed each round, and one table at the end."
  />
  <PartyForm />

  <PanelSection title="Parties so far">
    <GatheringList :use-list="useParties" what="the parties" heading="Party" path="/parties">
      <template #headings>
        <th scope="col" class="numeric">Pilots</th>
        <th scope="col" class="numeric">Flights each</th>
        <th scope="col" class="numeric">State</th>
      </template>
      <template #cells="{ item: party }">
        <td class="numeric">{{ party.pilots }}</td>
        <td class="numeric">{{ party.flightsEach }}</td>
        <td class="numeric"><StatusLamp :status="progressOf(party)" /></td>
      </template>
      <template #empty>
        <EmptyState :icon="PartyPopper" title="No parties yet">
          Each stays here, with its heats and its standings.
        </EmptyState>
      </template>
    </GatheringList>
  </PanelSection>
</template>
