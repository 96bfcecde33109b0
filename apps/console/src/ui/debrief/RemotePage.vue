<!-- A review station's remote control, with its queue and the points of the mission that it has on. -->
<script setup lang="ts">
import { History, MonitorOff, MonitorPlay } from '@lucide/vue';
import { missionIdOf } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { liveDesk } from '../api/live-desk';
import { api } from '../api/routes';
import EmptyState from '../kit/EmptyState.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import WithDesk from '../shell/WithDesk.vue';
import { useDigest } from './digest';
import { press, type Moment } from './remote';
import RemoteControl from './RemoteControl.vue';
import { reviewStationsOf, reviewStatus, roomOf } from './review-stations';
import RoomQueue from './RoomQueue.vue';
import ScoreBreakdown from './ScoreBreakdown.vue';

const { id } = defineProps<{ id: number }>();

const station = computed(() => reviewStationsOf(liveDesk.value).find((each) => each.id === id));
const room = computed(() => station.value && roomOf(station.value));
const spool = computed(() => room.value?.on?.spool ?? null);
const digest = useDigest(() => spool.value);
const missionId = computed(() => (spool.value && missionIdOf(spool.value)) ?? 0);
const { data: mission } = useQuery({
  queryKey: ['missions', missionId],
  queryFn: () => api.mission(missionId.value),
  enabled: () => missionId.value > 0,
});

function show(moment: Moment): void {
  if (station.value && spool.value)
    press(station.value, { type: 'send', spool: spool.value, ...moment });
}
</script>

<template>
  <WithDesk>
    <PageHeader
      :title="station?.name ?? 'Remote control'"
      summary="A review station’s remote control."
    >
      <RouterLink class="button" to="/history"><History />Send a mission</RouterLink>
    </PageHeader>
    <EmptyState v-if="!station" :icon="MonitorOff" title="There is no such review station">
      It has been retired, or has another role for now. See
      <RouterLink to="/stations">Stations</RouterLink>.
    </EmptyState>
    <EmptyState v-else-if="!room" :icon="MonitorOff" :title="reviewStatus(station).label">
      The remote works while the station is online and in service.
    </EmptyState>
    <div v-else class="with-aside">
      <PanelSection title="Player">
        <template v-if="room.on">
          <NoticeBox v-if="room.phase === 'ready' || room.phase === 'debrief'" tone="live">
            A debrief is on. Play and Pause work it, and any other control leaves it for the player.
          </NoticeBox>
          <RemoteControl :station :room :digest="digest.data.value" />
        </template>
        <EmptyState v-else :icon="MonitorPlay" title="Nothing is on">
          Send any mission here from <RouterLink to="/history">History</RouterLink>, or wait for the
          next to end.
        </EmptyState>
      </PanelSection>
      <div class="stack">
        <PanelSection title="On screen">
          <template #tools><StatusLamp :status="reviewStatus(station)" /></template>
          <RoomQueue class="padded" :station :room />
        </PanelSection>
        <PanelSection v-if="spool" title="Every point">
          <QueryResult v-slot="{ data }" :query="digest" what="the score breakdown">
            <ScoreBreakdown :digest="data" :scores="mission?.scores ?? []" @moment="show" />
          </QueryResult>
        </PanelSection>
      </div>
    </div>
  </WithDesk>
</template>
