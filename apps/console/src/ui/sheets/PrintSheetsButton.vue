<!-- Prints a finished mission's score sheets from wherever the operator is, and only once a click. -->
<script setup lang="ts">
import { Printer, PrinterCheck } from '@lucide/vue';
import type { MissionView, PilotSheet, Sheets } from '@podbay/formats';
import { defineAsyncComponent, shallowRef } from 'vue';
import { useAction } from '../kit/action';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { sheetsApi } from './api';
import { chosenOf, reprintQuestion } from './printing';

const { mission } = defineProps<{ mission: Pick<MissionView, 'id' | 'printedAt'> }>();

const SheetStack = defineAsyncComponent(() => import('./SheetStack.vue'));

const action = useAction();
const { formatInstant } = useVenueTime();
/** The sheets are on the page, out of sight, until the browser has finished with them. */
const job = shallowRef<{ sheets: Sheets; pilots: PilotSheet[]; onReady: () => void } | null>(null);

function ask({ detail: clicks }: MouseEvent): void {
  const { id, printedAt } = mission;
  if (clicks > 1 || action.busy) return;
  const question = printedAt ? reprintQuestion(formatInstant(printedAt)) : undefined;
  void action.run(() => print(id, printedAt), question);
}

async function print(id: number, printedAt: string | null): Promise<void> {
  const [sheets] = await Promise.all([sheetsApi.read(id), import('./SheetStack.vue')]);
  await sheetsApi.markPrinted(id, { printedAt });
  if (sheets.replayWarning) toast('busy', sheets.replayWarning);
  await new Promise<void>((onReady) => (job.value = { sheets, pilots: chosenOf(sheets), onReady }));
  addEventListener('afterprint', () => (job.value = null), { once: true });
  window.print();
}
</script>

<template>
  <button
    type="button"
    class="button"
    :class="{ primary: !mission.printedAt }"
    :aria-busy="action.busy"
    :title="mission.printedAt ? `Printed at ${formatInstant(mission.printedAt)}` : undefined"
    @click="ask"
  >
    <template v-if="mission.printedAt"><PrinterCheck />Printed · Reprint</template>
    <template v-else><Printer />Print sheets</template>
    <Teleport v-if="job" to="body">
      <SheetStack class="unseen" aria-hidden="true" inert v-bind="job" :paper="job.sheets.paper" />
    </Teleport>
  </button>
</template>

<style scoped>
@media screen {
  .unseen {
    position: fixed;
    top: 0;
    visibility: hidden;
  }
}
</style>
