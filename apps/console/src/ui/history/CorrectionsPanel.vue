<!-- What staff have done to a result, and the ways to do or undo more. -->
<script setup lang="ts">
import { Ban, PenLine, Undo2 } from '@lucide/vue';
import { signed, type MissionView } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed, ref } from 'vue';
import { useAction } from '../kit/action';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { useVenueTime } from '../kit/venue-time';
import { resultsApi } from './api';
import CorrectionDialog from './CorrectionDialog.vue';
import VoidDialog from './VoidDialog.vue';

const { mission } = defineProps<{ mission: MissionView }>();

const corrections = useQuery({
  queryKey: ['missions', computed(() => mission.id), 'corrections'],
  queryFn: () => resultsApi.corrections(mission.id),
});
const dialog = ref<'correct' | 'void'>();
const undoing = useAction();
const { formatInstant } = useVenueTime();
</script>

<template>
  <PanelSection title="Corrections">
    <template v-if="mission.voidReason === null" #tools>
      <button class="button" @click="dialog = 'correct'"><PenLine />Correct a score</button>
      <button class="button danger" @click="dialog = 'void'"><Ban />Void</button>
    </template>
    <QueryResult v-slot="{ data }" :query="corrections" what="the corrections">
      <ol v-if="data.total > 0">
        <li v-for="each in data.items" :key="each.id" :class="['row', { undone: each.undoneAt }]">
          <b class="points">{{ signed(each.points) }}</b>
          <div class="words">
            <p class="what">
              <bdi>{{ each.callsign }}</bdi>: <bdi>{{ each.reason }}</bdi>
            </p>
            <p class="muted small">
              <bdi>{{ each.by }}</bdi>, {{ formatInstant(each.at) }}
            </p>
          </div>
          <span v-if="each.undoneAt" class="tag tone-idle">Undone</span>
          <button
            v-else
            class="button"
            :aria-label="`Undo ${signed(each.points)} for ${each.callsign}`"
            :disabled="undoing.busy"
            @click="undoing.run(() => resultsApi.undoCorrection(mission.id, each.id))"
          >
            <Undo2 />Undo
          </button>
        </li>
      </ol>
      <p v-else class="muted padded">The scores are as they were flown.</p>
    </QueryResult>
  </PanelSection>

  <CorrectionDialog v-if="dialog === 'correct'" :mission @close="dialog = undefined" />
  <VoidDialog v-if="dialog === 'void'" :id="mission.id" @close="dialog = undefined" />
</template>

<style scoped>
li {
  flex-wrap: nowrap;
  padding: 0.6rem var(--gap);
}

li + li {
  border-top: 1px solid var(--line);
}

.points {
  min-width: 3.5em;
  color: var(--cyan);
  font-family: var(--font-display);
  font-size: 1.2rem;
}

.words {
  flex: auto;
  overflow-wrap: anywhere;
}

.undone :is(.points, .what) {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
