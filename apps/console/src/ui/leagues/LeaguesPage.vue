<!-- Makes a league night, and lists those that have been made. -->
<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import GatheringList from '../parties/GatheringList.vue';
import HeatsHeader from '../parties/HeatsHeader.vue';
import { useLeagues } from './api';
import LeagueForm from './LeagueForm.vue';
import { progressOf } from './progress';
</script>

<template>
  <HeatsHeader title="League nights" summary="Fair heats, points by place, and a seeded final." />
  <LeagueForm />

  <PanelSection title="Nights so far">
    <GatheringList :use-list="useLeagues" what="the league nights" heading="Night" path="/leagues">
      <template #headings>
        <th scope="col">Champion</th>
        <th scope="col" class="numeric">Pilots</th>
        <th scope="col" class="numeric">State</th>
      </template>
      <template #cells="{ item: night }">
        <td>
          <bdi>{{ night.champion ?? '–' }}</bdi>
        </td>
        <td class="numeric">{{ night.pilots }}</td>
        <td class="numeric"><StatusLamp :status="progressOf(night)" /></td>
      </template>
      <template #empty>
        <EmptyState :icon="Trophy" title="No league nights yet">
          Each stays here, with its standings and its champion.
        </EmptyState>
      </template>
    </GatheringList>
  </PanelSection>
</template>
