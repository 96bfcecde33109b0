<!-- Prints a finished mission's score sheets from wherever the operator is, and only once a click.
     Where a station is the printer, it offers that too. -->
<script setup lang="ts">
import { ChevronDown, Laptop, Printer, PrinterCheck } from '@lucide/vue';
import { printerFor, stationsNear, type MissionView } from '@podbay/formats';
import { layOutSheets } from '@podbay/render/screens';
import { computed, onUnmounted } from 'vue';
import { liveDesk } from '../api/live-desk';
import { useAction } from '../kit/action';
import ActionMenu from '../kit/ActionMenu.vue';
import type { Offer } from '../kit/offer';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { sheetsApi } from './api';
import { reprintQuestion } from './printing';

const { mission } = defineProps<{ mission: Pick<MissionView, 'id' | 'bayId' | 'printedAt'> }>();

const action = useAction();
const { formatInstant } = useVenueTime();
/** The sheets are on the page, out of sight, until the browser has finished with them. */
let removeSheets: (() => void) | undefined;

const offers = computed((): Offer[] | undefined => {
  const { stations = [], bays = [] } = liveDesk.value ?? {};
  const printer = printerFor(mission.bayId, stationsNear(mission.bayId, stations, bays));
  if (!printer) return undefined;
  return [
    { label: `On ${printer.name}`, icon: Printer, run: () => ask(send) },
    { label: 'On this computer', icon: Laptop, run: () => ask(printHere) },
  ];
});

function onClick({ detail: clicks }: MouseEvent): void {
  if (clicks <= 1) ask(printHere);
}

function ask(print: typeof printHere): void {
  const { id, printedAt } = mission;
  if (action.busy) return;
  const question = printedAt ? reprintQuestion(formatInstant(printedAt)) : undefined;
  void action.run(() => print(id, printedAt), question);
}

async function send(id: number, printedAt: string | null): Promise<void> {
  const { stationName } = await sheetsApi.send(id, { printedAt });
  toast('good', `Sent the score sheets to ${stationName}.`);
}

async function printHere(id: number, printedAt: string | null): Promise<void> {
  const sheets = await sheetsApi.read(id);
  clear();
  removeSheets = await layOutSheets(sheets);
  try {
    await sheetsApi.markPrinted(id, { printedAt });
  } catch (refusal) {
    clear();
    throw refusal;
  }
  if (sheets.replayWarning) toast('busy', sheets.replayWarning);
  addEventListener('afterprint', clear, { once: true });
  window.print();
}

function clear(): void {
  removeSheets?.();
  removeSheets = undefined;
}

onUnmounted(clear);
</script>

<template>
  <component
    :is="offers ? ActionMenu : 'button'"
    v-bind="offers ? { offers } : { type: 'button', class: 'button', onClick }"
    :class="{ primary: !mission.printedAt }"
    :aria-busy="action.busy"
    :title="mission.printedAt ? `Printed at ${formatInstant(mission.printedAt)}` : undefined"
  >
    <template v-if="mission.printedAt"><PrinterCheck />Printed · Reprint</template>
    <template v-else><Printer />Print sheets</template>
    <ChevronDown v-if="offers" />
  </component>
</template>
