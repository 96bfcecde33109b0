<!-- One mission's record: its scores and their corrections, its sheets, its egg and its spool. -->
<script setup lang="ts">
import { Ban, Download, FileText, PencilRuler, Timer, Undo2 } from '@lucide/vue';
import { formatClock } from '@podbay/formats';
import { ScoreTable } from '@podbay/render/screens';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { useMission } from '../api/queries';
import { api } from '../api/routes';
import CareerLink from '../careers/CareerLink.vue';
import AgainButton from '../check-in/AgainButton.vue';
import BreakdownPanel from '../debrief/BreakdownPanel.vue';
import SendToReview from '../debrief/SendToReview.vue';
import { useAction } from '../kit/action';
import EmptyState from '../kit/EmptyState.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { useVenueTime } from '../kit/venue-time';
import { useEntry } from '../library/api';
import PinButton from '../library/PinButton.vue';
import PrunedNotice from '../library/PrunedNotice.vue';
import EggText from '../missions/EggText.vue';
import { isOver, outcomeOf } from '../missions/mission-status';
import MissionTitle from '../missions/MissionTitle.vue';
import TeamTotals from '../missions/TeamTotals.vue';
import PrintSheetsButton from '../sheets/PrintSheetsButton.vue';
import MissionTapes from '../tapes/MissionTapes.vue';
import { resultsApi } from './api';
import CorrectionsPanel from './CorrectionsPanel.vue';
import GuestList from './GuestList.vue';

const { id } = defineProps<{ id: number }>();

const record = useMission(() => id);
const egg = useQuery({ queryKey: ['missions', id, 'egg'], queryFn: () => api.egg(id) });
const isFinished = computed(() => record.data.value?.state === 'finished');
const { data: entry } = useEntry(
  () => id,
  () => isFinished.value,
);
const hasSpool = computed(() => isFinished.value && !entry.value?.prunedAt);
const undoing = useAction();
const { formatInstant } = useVenueTime();

function pilotIdOf(callsign: string): number | null | undefined {
  return record.data.value?.hosts.find((host) => host.callsign === callsign)?.pilotId;
}
</script>

<template>
  <QueryResult v-slot="{ data: mission }" :query="record" what="the mission">
    <PageHeader :title="`Mission ${id}`" :summary="mission.title ?? undefined">
      <a class="button" :href="`/api/missions/${id}/egg`" :download="`mission-${id}.egg`">
        <Download />Download egg
      </a>
      <a
        v-if="hasSpool"
        class="button"
        :href="`/api/missions/${id}/spool`"
        :download="`mission-${id}.spl`"
      >
        <Download />Download spool
      </a>
      <RouterLink class="button" :to="`/missions/${id}/again`">
        <PencilRuler />Copy to editor
      </RouterLink>
      <AgainButton v-if="isOver(mission)" :mission />
      <RouterLink v-if="hasSpool" class="button" :to="`/sheets/${id}`">
        <FileText />View sheets
      </RouterLink>
      <PrintSheetsButton v-if="hasSpool" :mission />
      <PinButton v-if="hasSpool && entry" :entry />
    </PageHeader>
    <PrunedNotice v-if="entry?.prunedAt" :pruned-at="entry.prunedAt" />

    <div class="with-aside">
      <div class="stack">
        <PanelSection title="Result">
          <template #tools>
            <StatusLamp :status="outcomeOf(mission)" />
            <SendToReview v-if="hasSpool" :spool="id" />
          </template>
          <NoticeBox v-if="mission.voidReason !== null" tone="bad">
            This mission is void, and counts nowhere: <bdi>{{ mission.voidReason }}</bdi>
            <template #action>
              <button
                class="button"
                :disabled="undoing.busy"
                @click="undoing.run(() => resultsApi.undoVoid(id))"
              >
                <Undo2 />Undo void
              </button>
            </template>
          </NoticeBox>
          <div class="facts row padded">
            <MissionTitle class="title" :mission="mission" />
            <dl v-if="mission.endedAt">
              <dt class="eyebrow">Ended</dt>
              <dd>{{ formatInstant(mission.endedAt) }}</dd>
            </dl>
            <dl v-if="mission.durationSeconds !== null">
              <dt class="eyebrow">Flown</dt>
              <dd>{{ formatClock(mission.durationSeconds) }}</dd>
            </dl>
          </div>
          <div v-if="isFinished" class="scores table-scroll">
            <TeamTotals :scores="mission.scores" />
            <ScoreTable v-slot="{ callsign }" :scores="mission.scores">
              <CareerLink :pilot-id="pilotIdOf(callsign)" :callsign />
            </ScoreTable>
          </div>
          <EmptyState
            v-else-if="mission.state === 'aborted'"
            class="tone-bad"
            :icon="Ban"
            title="This mission was aborted"
          >
            It has no result. Its egg is kept, so it can be flown again.
          </EmptyState>
          <EmptyState v-else :icon="Timer" title="No result yet">
            This mission has not ended. Follow it on the <RouterLink to="/">desk</RouterLink>.
          </EmptyState>
        </PanelSection>
        <BreakdownPanel v-if="hasSpool" :mission />
        <MissionTapes v-if="hasSpool" :mission-id="id" />
        <CorrectionsPanel v-if="isFinished" :mission />
      </div>

      <div class="stack">
        <GuestList :hosts="mission.hosts" />
        <PanelSection title="Egg">
          <QueryResult v-slot="{ data }" :query="egg" what="the egg">
            <EggText :text="data" />
          </QueryResult>
        </PanelSection>
      </div>
    </div>
  </QueryResult>
</template>

<style scoped>
.facts {
  column-gap: 2.5rem;
  border-bottom: 1px solid var(--line);
}

.title {
  flex: auto;
  font-size: 1.6rem;
}

dd {
  font-family: var(--font-display);
  font-size: 1.3rem;
  font-weight: 700;
}

.scores {
  padding: 0.6rem;
  font-size: 1.3rem;
}
</style>
