<!-- A debrief: the group's names, then the film, then its last frame, which is the ranking. -->
<script setup lang="ts">
import type { OfficialResult, StationIdentity } from '@podbay/formats';
import { MissionBilling, NoPicture, ReelScreen } from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import { debriefReel } from '@podbay/sim';
import { computed, onBeforeUnmount, onMounted, ref, watch } from 'vue';
import type { Deck } from './deck';
import DebriefBar from './DebriefBar.vue';
import type { Opened } from './opener';
import type { Turn } from './turn';
import WaitingGroup from './WaitingGroup.vue';

const { deck, opened, identity, official } = defineProps<{
  deck: Deck;
  opened: Opened;
  turn: Turn;
  identity: StationIdentity;
  official: OfficialResult | null;
  runFrames: (canvas: HTMLElement, draw: () => void) => () => void;
}>();
const emit = defineEmits<{ fault: [message: string | null]; browse: [] }>();

const { playback } = opened.reel;
const venueName = computed(() => identity.venueName);
const reel = computed(() =>
  debriefReel(playback, { ...official, seconds: opened.cutSeconds, venueName: venueName.value }),
);
const fault = ref<string | null>(null);
/** The scene is built behind the names, once they are on screen: building it holds up the page. */
const areNamesPainted = ref(false);

onMounted(() => {
  deck.awaitScene(true);
  requestAnimationFrame(() => setTimeout(() => (areNamesPainted.value = true)));
});
onBeforeUnmount(() => emit('fault', null));
watch(fault, (message) => {
  deck.awaitScene(false);
  emit('fault', message);
});
</script>

<template>
  <ReelScreen
    v-if="areNamesPainted"
    :reel
    :clock="deck.clock"
    :run-frames
    @built="deck.awaitScene(false)"
    @fault="fault = $event"
  />
  <StationBackdrop
    v-if="turn.phase === 'ready'"
    :station="identity"
    class="names"
    @click="deck.hear({ type: 'button' })"
  >
    <WaitingGroup
      :mission="playback.mission"
      :turn
      :start-seconds="deck.orders.startSeconds"
      :is-held="deck.flow.value.isHeld"
    />
    <template #footer>
      <div class="foot">
        <MissionBilling :mission="playback.mission" />
        <button type="button" class="action" @click.stop="emit('browse')">Missions</button>
      </div>
    </template>
  </StationBackdrop>
  <template v-else>
    <StationBackdrop v-if="fault" :station="identity"><NoPicture :fault /></StationBackdrop>
    <DebriefBar :deck :turn :notice="opened.control.replay.notice" @browse="emit('browse')" />
  </template>
</template>

<style scoped>
.names {
  cursor: pointer;
  user-select: none;
}

.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.foot .action {
  font-size: 0.8em;
}
</style>
