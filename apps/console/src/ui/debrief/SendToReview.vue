<!-- Sends a spool to a review station to be debriefed. With several stations, it asks which. -->
<script setup lang="ts">
import { MonitorPlay } from '@lucide/vue';
import { spoolName, type SpoolId } from '@podbay/formats';
import { computed } from 'vue';
import { liveDesk } from '../api/live-desk';
import { useAction } from '../kit/action';
import ActionMenu from '../kit/ActionMenu.vue';
import type { Offer } from '../kit/offer';
import { toast } from '../kit/toasts';
import { sendSpool } from './remote';
import { reviewStationsOf, reviewStatus } from './review-stations';

defineOptions({ inheritAttrs: false });
const { spool, compact } = defineProps<{
  spool: SpoolId;
  /** Only the icon, for a row of a list. */
  compact?: boolean;
}>();

const action = useAction();
const stations = computed(() => reviewStationsOf(liveDesk.value));
const offers = computed(() =>
  stations.value.map((station): Offer => ({
    label: `${station.name} (${reviewStatus(station).label})`,
    icon: MonitorPlay,
    run: () => action.run(() => sendSpool(station, spool)),
  })),
);
const face = computed(() => {
  const words = `Send ${spoolName(spool)} to a review station`;
  return compact ? { class: 'icon quiet', title: words, 'aria-label': words } : {};
});

function sendToTheOnly(): void {
  const [only] = offers.value;
  if (only) only.run();
  else
    toast(
      'idle',
      'There is no review station. Open /review on a screen, and accept it in Stations.',
    );
}
</script>

<template>
  <ActionMenu v-if="offers.length > 1" :offers v-bind="{ ...$attrs, ...face }">
    <MonitorPlay /><template v-if="!compact">Send to review</template>
  </ActionMenu>
  <button
    v-else
    type="button"
    class="button"
    v-bind="{ ...$attrs, ...face }"
    :disabled="action.busy"
    @click="sendToTheOnly"
  >
    <MonitorPlay /><template v-if="!compact">Send to review</template>
  </button>
</template>
