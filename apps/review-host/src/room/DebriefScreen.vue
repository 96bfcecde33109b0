<!-- A debrief's film. It is made ready behind the group's names, and its last frame is the ranking. -->
<script setup lang="ts">
import type { OfficialResult, StationIdentity } from '@podbay/formats';
import { NoPicture, ReelScreen } from '@podbay/render';
import { StationBackdrop } from '@podbay/render/screens';
import { debriefReel } from '@podbay/sim';
import { computed, onBeforeUnmount, onMounted, ref, watch } from 'vue';
import type { Deck } from './deck';
import DebriefBar from './DebriefBar.vue';
import type { Opened } from './opener';
import type { Turn } from './turn';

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
/** Building the scene holds up the page, so the names go first. */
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
  <template v-if="turn.phase !== 'ready'">
    <StationBackdrop v-if="fault" :station="identity"><NoPicture :fault /></StationBackdrop>
    <DebriefBar :deck :turn :notice="opened.control.replay.notice" @browse="emit('browse')" />
  </template>
</template>
