<!-- The menu of what can be done for a pilot. Where their pod blocks a launch, its remedies stand open. -->
<script setup lang="ts">
import { EllipsisVertical } from '@lucide/vue';
import type { Desk, MissionView } from '@podbay/formats';
import { computed, ref } from 'vue';
import ActionMenu from '../kit/ActionMenu.vue';
import { placeOf, type PilotHost } from './hosts';
import MessageDialog from './MessageDialog.vue';
import MoveDialog from './MoveDialog.vue';
import { usePilotOffers, type PilotDialog } from './pilot-offers';

const { mission, pilot, withRemedies } = defineProps<{
  desk: Desk;
  mission: MissionView;
  pilot: PilotHost;
  withRemedies?: boolean;
}>();

const dialog = ref<PilotDialog>();
const offersFor = usePilotOffers((opened) => (dialog.value = opened));
const offers = computed(() => offersFor(mission, pilot));
const remedies = computed(() => offers.value.filter(({ remedy }) => withRemedies && remedy));
</script>

<template>
  <div class="actions">
    <button
      v-for="{ label, icon, remedy, run } in remedies"
      :key="label"
      :class="['button', remedy?.word ? 'remedy' : 'icon']"
      :aria-label="`${label}: ${placeOf(pilot)}`"
      :title="label"
      @click="run"
    >
      <component :is="icon" v-if="!remedy?.word" />{{ remedy?.word }}
    </button>
    <ActionMenu
      v-if="offers.length > 0"
      class="quiet icon"
      :aria-label="`Actions for ${pilot.callsign}`"
      :offers="offers"
    >
      <EllipsisVertical />
    </ActionMenu>
    <MessageDialog
      v-if="dialog === 'message'"
      :mission="mission"
      :station-id="pilot.station?.id"
      @close="dialog = undefined"
    />
    <MoveDialog
      v-if="dialog === 'move'"
      :desk="desk"
      :mission="mission"
      :pilot="pilot"
      @close="dialog = undefined"
    />
  </div>
</template>

<style scoped>
.actions {
  --control-height: 2.4rem;

  display: flex;
  gap: 0.25rem;
  justify-content: flex-end;
  min-height: var(--control-height);
}

.remedy {
  padding-inline: 0.8em;
  font-size: 0.78rem;
  letter-spacing: 0.04em;
}
</style>
