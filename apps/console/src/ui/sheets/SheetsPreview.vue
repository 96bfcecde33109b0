<!-- The sheets, under a bar that chooses and prints them. The choices are kept in the address. -->
<script setup lang="ts">
import { ArrowLeft, Printer } from '@lucide/vue';
import type { Sheets } from '@podbay/formats';
import { chosenOf, SheetStack } from '@podbay/render/sheets';
import { computed, ref, watch } from 'vue';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import { useAction } from '../kit/action';
import NoticeBox from '../kit/NoticeBox.vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import { useVenueTime } from '../kit/venue-time';
import { counted, type Choice } from '../kit/words';
import { sheetsApi } from './api';
import { reprintQuestion } from './printing';

const { sheets } = defineProps<{ sheets: Sheets }>();

const PAPERS: Choice<Sheets['paper']>[] = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
];

const [route, router] = [useRoute(), useRouter()];
const action = useAction();
const { formatInstant } = useVenueTime();

const choose = (query: Record<string, string>): unknown =>
  router.replace({ query: { ...route.query, ...query } });
const paper = computed({
  get: () => PAPERS.find(({ value }) => value === route.query.paper)?.value ?? sheets.paper,
  set: (paper) => choose({ paper }),
});
const whose = computed({
  get: () => String(route.query.pilot ?? 'humans'),
  set: (pilot) => choose({ pilot }),
});
const pilots = computed(() => chosenOf(sheets, whose.value));
const isReady = ref(false);
watch([pilots, paper], () => (isReady.value = false));

/** One pilot's sheet alone is an extra copy, and leaves the group's still to print. */
function print({ detail: clicks }: MouseEvent): void {
  const { missionId, printedAt } = sheets;
  if (clicks > 1 || action.busy || !isReady.value) return;
  if (pilots.value.length < chosenOf(sheets).length) return window.print();
  const question = printedAt ? reprintQuestion(formatInstant(printedAt)) : undefined;
  void action.run(async () => {
    await sheetsApi.markPrinted(missionId, { printedAt });
    window.print();
  }, question);
}
</script>

<template>
  <div class="bar">
    <RouterLink :to="`/history/${sheets.missionId}`" class="button quiet">
      <ArrowLeft />Mission {{ sheets.missionId }}
    </RouterLink>
    <p class="muted printed" role="status">
      {{ sheets.printedAt ? `Printed at ${formatInstant(sheets.printedAt)}` : 'Not printed yet' }}
    </p>
    <select v-model="whose" class="input" aria-label="Whose sheets">
      <option value="humans">Every pilot</option>
      <option v-if="sheets.pilots.some(({ bot }) => bot)" value="all">Every pilot and bot</option>
      <option v-for="{ seat, name } in sheets.pilots" :key="seat" :value="String(seat)">
        {{ name }}
      </option>
    </select>
    <SegmentedChoice v-model="paper" label="Paper" :choices="PAPERS" />
    <button
      type="button"
      class="button primary"
      :aria-busy="action.busy || !isReady"
      @click="print"
    >
      <Printer />Print {{ counted(pilots.length, 'page') }}
    </button>
    <NoticeBox v-if="sheets.replayWarning" tone="busy" class="warning">
      {{ sheets.replayWarning }}
    </NoticeBox>
  </div>
  <SheetStack :sheets :pilots :paper @ready="isReady = true" />
</template>

<style scoped>
.bar {
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
  align-items: center;
  margin-bottom: 2rem;
  padding: 0.75rem var(--gap);
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

.printed {
  flex: 1;
  white-space: nowrap;
}

select {
  width: 14rem;
}

.warning {
  flex-basis: 100%;
}
</style>
