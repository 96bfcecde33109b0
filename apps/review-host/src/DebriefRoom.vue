<!-- The debrief room's screen: the replay, its controls, its result, and the ways to open another. -->
<script setup lang="ts">
import { FolderOpen, RotateCcw } from '@lucide/vue';
import type { StationIdentity } from '@podbay/formats';
import {
  BroadcastViewer,
  IdleCard,
  MissionBilling,
  MissionResult,
  NoPicture,
} from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import { runFrames, type StationPage } from '@podbay/station/browser';
import { computed, reactive, ref, watch } from 'vue';
import type { Deck } from './deck';
import DeckNotices from './DeckNotices.vue';
import FileDrop from './FileDrop.vue';
import MissionLibrary from './library/MissionLibrary.vue';
import { useOfficialResult } from './official-result';
import { FROM_THE_START } from './playback-clock';
import type { SpoolStore } from './spool-store';
import TransportBar from './TransportBar.vue';
import WaitingDebrief from './WaitingDebrief.vue';

const { station, deck, store } = defineProps<{
  station: StationPage;
  identity: StationIdentity;
  deck: Deck;
  store: SpoolStore;
}>();

const replay = computed(() => deck.playing.value?.replay ?? null);
/** The clock as it was last read, for the controls to show. */
const cue = reactive({ ...FROM_THE_START });
const ended = computed(() => cue.tick === replay.value?.clock.endTick);
const official = useOfficialResult(
  store,
  () => deck.playing.value?.missionId ?? null,
  () => ended.value,
);
const browsing = ref(false);
const fault = ref<string | null>(null);

function readClock(): void {
  Object.assign(cue, replay.value?.clock.read());
}

watch(replay, () => {
  browsing.value = false;
  readClock();
});
watch(fault, () => station.reportScreen({ fault: fault.value }));
</script>

<template>
  <BroadcastViewer
    :broadcast="replay"
    airing="replay"
    :bare="ended"
    :run-frames="(canvas, draw) => runFrames(station, canvas, draw)"
    @drawn="readClock"
    @fault="fault = $event"
  />
  <StationBackdrop v-if="fault" :station="identity"><NoPicture :fault /></StationBackdrop>
  <StationBackdrop v-else-if="!replay" :station="identity">
    <IdleCard title="Debrief">When a mission ends, it is played back here.</IdleCard>
    <button type="button" class="action" @click="browsing = true"><FolderOpen />Missions</button>
  </StationBackdrop>
  <template v-else>
    <StationBackdrop v-if="ended" :station="identity" class="result" sheer>
      <MissionResult
        :scores="official?.scores ?? replay.result.scores"
        :is-void="official?.isVoid"
        :seats="replay.world.mission.seats"
        :unfinished="!replay.result.isFinal"
      />
      <template #footer>
        <div class="encore">
          <MissionBilling :mission="replay.world.mission" />
          <button type="button" class="action main" @click="replay.clock.toggle()">
            <RotateCcw />Play again
          </button>
        </div>
      </template>
    </StationBackdrop>
    <TransportBar :replay :cue :ended @changed="readClock" @browse="browsing = true" />
  </template>
  <MissionLibrary v-if="browsing" :store :deck @close="browsing = false" />
  <div v-else class="notices">
    <DeckNotices :deck :quiet="ended && !replay?.result.isFinal" />
    <WaitingDebrief :deck />
  </div>
  <FileDrop @file="deck.openFile($event)" />
</template>

<style scoped>
/* Clear of the controls. */
.result {
  padding-bottom: 3.6em;
}

.encore {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.notices {
  position: absolute;
  inset: 5.4em 20em auto;
  display: grid;
  gap: 0.4em;
}
</style>
