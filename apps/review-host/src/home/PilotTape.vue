<!-- The video of the pilot whom the link names. If it names none who can have one, there is a choice. -->
<script setup lang="ts">
import type { ScoreRow } from '@podbay/formats';
import { computed, ref } from 'vue';
import KeepsakeCard from './KeepsakeCard.vue';
import TapeCard from './TapeCard.vue';
import type { TapeShelf } from './use-shared-tapes';

const { shelf, scores, pilot } = defineProps<{
  shelf: TapeShelf;
  scores: readonly ScoreRow[];
  pilot: string | undefined;
}>();

const chosen = ref<string>();
/** A bot has a video only if the staff have ordered it. */
const callsigns = computed(() =>
  scores
    .filter(({ name, bot }) => !bot || shelf.known?.tapes.some((tape) => tape.callsign === name))
    .map(({ name }) => name),
);
const named = computed(() => callsigns.value.find((each) => each === pilot));
const callsign = computed({
  get: () => named.value ?? chosen.value ?? callsigns.value[0],
  set: (choice) => (chosen.value = choice),
});
</script>

<template>
  <TapeCard v-if="callsign !== undefined" :shelf :callsign>
    <template v-if="named || callsigns.length === 1">
      <bdi>{{ callsign }}</bdi>’s video
    </template>
    <select v-else v-model="callsign" aria-label="Whose video">
      <option v-for="each in callsigns" :key="each" :value="each">{{ each }}’s video</option>
    </select>
  </TapeCard>
  <KeepsakeCard v-else label="Your video" words="There is none, since only bots flew." />
</template>

<style scoped>
select {
  max-width: 100%;
  padding: 0.15em 0.2em;
  border: 1px solid var(--line);
  background: var(--panel);
  text-overflow: ellipsis;
}
</style>
