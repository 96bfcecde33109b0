<!-- One video: to ask for, to wait for, or to watch and keep. -->
<script setup lang="ts">
import { Download, Play, Video } from '@lucide/vue';
import { computed } from 'vue';
import KeepsakeCard from './KeepsakeCard.vue';
import { offerOf, type TapeOffer } from './tape-offer';
import type { TapeShelf } from './use-shared-tapes';

const { shelf, callsign } = defineProps<{
  shelf: TapeShelf;
  /** Null for the debrief. */
  callsign: string | null;
}>();

const offer = computed<TapeOffer>(() =>
  shelf.known ? offerOf(shelf.known, callsign) : { words: 'Looking for it…' },
);
const isPilots = computed(() => callsign !== null);
</script>

<template>
  <KeepsakeCard
    :label="isPilots ? 'Your video' : 'Debrief video'"
    :words="(offer.canAsk && shelf.refusal) || offer.words"
    :progress="offer.progress"
    :is-main="isPilots"
  >
    <template #title><slot /></template>
    <template v-if="offer.file">
      <a class="tool" :href="offer.file.url" target="_blank" aria-label="Watch"><Play /></a>
      <a
        class="action"
        :class="{ main: isPilots }"
        :href="offer.file.url"
        :download="offer.file.name"
      >
        <Download />Download
      </a>
    </template>
    <button
      v-else-if="offer.canAsk && callsign !== null"
      type="button"
      class="action main"
      @click="shelf.ask(callsign)"
    >
      <Video />Make my video
    </button>
  </KeepsakeCard>
</template>
