<!-- When tapes are made and at what size, and the whole venue's queue of them. -->
<script setup lang="ts">
import type { Venue } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import SelectField from '../kit/SelectField.vue';
import { useVenueChange } from '../settings/venue-change';
import { tapesApi, useTapes } from './api';
import TapeRow from './TapeRow.vue';

const OCCASIONS = [
  { value: 'asked', label: 'When someone asks' },
  { value: 'always', label: 'For every pilot' },
];
const USUAL_HEIGHTS = [360, 720, 1080];
const SAVED = 'Saved. It applies to tapes that are queued from now on.';

const { venue } = defineProps<{ venue: Venue }>();

const list = useTapes();
const change = useVenueChange(tapesApi.change);
const sizes = computed(() =>
  [...new Set([...USUAL_HEIGHTS, venue.tapeHeight])].map((value) => ({
    value,
    label: `${value}p`,
  })),
);
</script>

<template>
  <PanelSection title="Tapes">
    <div class="fields padded">
      <SelectField
        label="Make a video"
        hint="Made for every pilot, it is often ready by the time they scan their sheet."
        :choices="OCCASIONS"
        :model-value="venue.autoTapes ? 'always' : 'asked'"
        @update:model-value="change({ autoTapes: $event === 'always' }, SAVED)"
      />
      <SelectField
        label="Size"
        hint="A larger one takes the review station longer."
        :choices="sizes"
        :model-value="venue.tapeHeight"
        @update:model-value="change({ tapeHeight: $event }, SAVED)"
      />
    </div>
    <QueryResult v-slot="{ data }" :query="list" what="the tapes">
      <NoticeBox v-if="data.advice" tone="busy">{{ data.advice }}</NoticeBox>
      <p v-if="data.tapes.length === 0" class="padded muted queue">No tape is waiting.</p>
      <ul v-else class="queue" aria-label="Queue">
        <TapeRow v-for="tape in data.tapes" :key="tape.id" :tape>
          <RouterLink :to="`/history/${tape.missionId}`">Mission {{ tape.missionId }}</RouterLink>
          · <bdi>{{ tape.callsign ?? 'The debrief' }}</bdi>
        </TapeRow>
      </ul>
    </QueryResult>
  </PanelSection>
</template>

<style scoped>
.queue {
  max-height: 24rem;
  overflow-y: auto;
  border-top: 1px solid var(--line);
}
</style>
