<!-- The debrief room's screen: a debrief or the player, and the ways to open another spool. -->
<script setup lang="ts">
import { Clapperboard, FolderOpen } from '@lucide/vue';
import { missionIdOf, type StationIdentity } from '@podbay/formats';
import { IdleCard } from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import { runFrames, type StationPage } from '@podbay/station/browser';
import { computed, ref, watch } from 'vue';
import MissionLibrary from '../library/MissionLibrary.vue';
import { Player } from '../player';
import type { SpoolStore } from '../spool-store';
import DebriefScreen from './DebriefScreen.vue';
import type { Deck } from './deck';
import DeckNotices from './DeckNotices.vue';
import FileDrop from './FileDrop.vue';
import NextGroup from './NextGroup.vue';
import { useOfficialResult } from './official-result';
import { linkToSpool } from './station-link';
import { announcedOf } from './turn';
import { useRoomInput } from './use-room-input';
import WaitingGroup from './WaitingGroup.vue';

const { station, deck, store } = defineProps<{
  station: StationPage;
  identity: StationIdentity;
  deck: Deck;
  store: SpoolStore;
}>();

const { opened } = deck;
const turn = computed(() => deck.flow.value.on);
const announced = computed(() => announcedOf(deck.flow.value));
const spool = computed(() => opened.value?.spool ?? null);
const official = useOfficialResult(store, () => (spool.value ? missionIdOf(spool.value) : null));
const browsing = ref(false);

const frames = (canvas: HTMLElement, draw: () => void): (() => void) =>
  runFrames(station, canvas, draw);
const reportFault = (fault: string | null): void => station.reportScreen({ fault });

useRoomInput(deck, () => (browsing.value = true));
// Whatever has just opened, even the spool that was on already, is not left behind the list.
watch(deck.turnCount, () => (browsing.value = false));
</script>

<template>
  <Player
    v-if="opened && turn?.phase === 'player'"
    :control="opened.control"
    :run-frames="frames"
    :scores="official?.scores"
    :is-void="official?.isVoid"
    :link="spool ? linkToSpool(spool) : undefined"
    @fault="reportFault"
  >
    <template #actions>
      <NextGroup :deck />
      <button
        type="button"
        class="tool"
        aria-label="Watch the debrief"
        title="Watch the debrief"
        @click="deck.hear({ type: 'enter', phase: 'debrief' })"
      >
        <Clapperboard />
      </button>
      <button
        type="button"
        class="tool"
        aria-label="Missions"
        title="Missions"
        @click="browsing = true"
      >
        <FolderOpen />
      </button>
    </template>
  </Player>
  <DebriefScreen
    v-else-if="opened && turn"
    :key="opened.control.key"
    :deck
    :opened
    :turn
    :identity
    :official
    :run-frames="frames"
    @fault="reportFault"
    @browse="browsing = true"
  />
  <StationBackdrop
    v-if="announced"
    :station="identity"
    class="names"
    @click="deck.hear({ type: 'button' })"
  >
    <WaitingGroup
      :turn="announced"
      :start-seconds="deck.orders.startSeconds"
      :is-held="deck.flow.value.isHeld"
    />
    <template #footer>
      <button type="button" class="action" @click.stop="browsing = true">
        <FolderOpen />Missions
      </button>
    </template>
  </StationBackdrop>
  <StationBackdrop v-else-if="!turn" :station="identity">
    <IdleCard title="Debrief">When a mission ends, it is played back here.</IdleCard>
    <button type="button" class="action" @click="browsing = true"><FolderOpen />Missions</button>
  </StationBackdrop>
  <MissionLibrary
    v-if="browsing"
    :store
    :playing="spool"
    @open="deck.pick($event)"
    @file="deck.pick($event)"
    @close="browsing = false"
  >
    <DeckNotices :deck />
  </MissionLibrary>
  <DeckNotices v-else :deck class="floating" />
  <FileDrop @file="deck.pick($event)" />
</template>

<style scoped>
.names {
  z-index: 1;
  cursor: pointer;
  user-select: none;
}

.names .action {
  float: right;
  font-size: 0.8em;
}

.floating {
  position: absolute;
  inset: 5.4em 12em auto;
  z-index: 2;
}
</style>
