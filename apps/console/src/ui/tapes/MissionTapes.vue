<!-- A finished mission's tapes: the debrief's and each pilot's, made, on the way or on offer. -->
<script setup lang="ts">
import { Videotape } from '@lucide/vue';
import type { TapeEntry } from '@podbay/formats';
import { computed } from 'vue';
import { useMission } from '../api/queries';
import { useAction } from '../kit/action';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { tapesApi, useTapes } from './api';
import TapeRow from './TapeRow.vue';

const { missionId } = defineProps<{ missionId: number }>();

const mission = useMission(() => missionId);
const list = useTapes(() => missionId);
const action = useAction();

const tapeOf = (callsign: string | null): TapeEntry | undefined =>
  list.data.value?.tapes.find((tape) => tape.callsign === callsign);

/** Null is the debrief. Bots are on offer only when nobody else flew. */
const subjects = computed(() => {
  const scores = mission.data.value?.scores ?? [];
  const isAllBots = scores.every(({ bot }) => bot);
  const pilots = scores.filter(({ bot, name }) => !bot || isAllBots || tapeOf(name));
  return [null, ...pilots.map(({ name }) => name)];
});
</script>

<template>
  <PanelSection title="Tapes">
    <QueryResult v-slot="{ data }" :query="list" what="the tapes">
      <NoticeBox v-if="data.advice" tone="busy">{{ data.advice }}</NoticeBox>
      <ul>
        <TapeRow v-for="callsign in subjects" :key="callsign ?? ''" :tape="tapeOf(callsign)">
          <bdi>{{ callsign ?? 'The debrief' }}</bdi>
          <template #offer>
            <button
              class="button"
              :disabled="action.busy"
              @click="action.run(() => tapesApi.request(missionId, callsign))"
            >
              <Videotape />Make tape
            </button>
          </template>
        </TapeRow>
      </ul>
    </QueryResult>
  </PanelSection>
</template>
