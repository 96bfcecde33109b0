<!-- A loaded mission's lesser commands, with those that drop it kept apart from the rest. -->
<script setup lang="ts">
import { Ban, ClockPlus, MessageSquare, RotateCcw, UserPlus } from '@lucide/vue';
import type { Desk, MissionView } from '@podbay/formats';
import { computed, ref } from 'vue';
import { useAction } from '../kit/action';
import { counted } from '../kit/words';
import { isLaunched } from '../missions/mission-status';
import ActionMenu from '../kit/ActionMenu.vue';
import { deskApi } from './api';
import CameraShipButton from './CameraShipButton.vue';
import { useCommands } from './commands';
import LatecomerDialog from './LatecomerDialog.vue';
import MessageDialog from './MessageDialog.vue';
import { cameraShipsOf } from './on-air';
import type { Offer } from '../kit/offer';

const ADDED_SECONDS = [30, 60, 120, 300];

const { mission } = defineProps<{ desk: Desk; mission: MissionView }>();

const action = useAction();
const commands = useCommands();
const dialog = ref<'message' | 'latecomer'>();
const launched = computed(() => isLaunched(mission));

const additions = ADDED_SECONDS.map((seconds): Offer => ({
  label: seconds < 60 ? counted(seconds, 'second') : counted(seconds / 60, 'minute'),
  icon: ClockPlus,
  run: () => action.run(() => deskApi.addTime(mission.id, seconds)),
}));
</script>

<template>
  <div class="row tools">
    <ActionMenu v-if="launched" :offers="additions"><ClockPlus />Add time</ActionMenu>
    <button class="button" @click="dialog = 'message'"><MessageSquare />Message</button>
    <button class="button" @click="dialog = 'latecomer'"><UserPlus />Latecomer</button>
    <template v-if="launched">
      <CameraShipButton
        v-for="ship in cameraShipsOf(mission)"
        :key="ship.address"
        :ship="ship"
        :mission="mission"
      />
    </template>
    <slot />
    <div class="row drops">
      <button
        v-if="launched"
        class="button danger"
        :disabled="commands.busy"
        @click="commands.reFly(mission)"
      >
        <RotateCcw />Re-fly
      </button>
      <button class="button danger" :disabled="commands.busy" @click="commands.abort(mission)">
        <Ban />Abort
      </button>
    </div>
    <MessageDialog v-if="dialog === 'message'" :mission="mission" @close="dialog = undefined" />
    <LatecomerDialog
      v-if="dialog === 'latecomer'"
      :desk="desk"
      :mission="mission"
      @close="dialog = undefined"
    />
  </div>
</template>

<style scoped>
.row {
  --control-height: 2.5rem;

  gap: 0.35rem;
}

.drops {
  margin-left: auto;
}

.tools :deep(.button) {
  padding-inline: 0.85em;
  font-size: 0.8rem;
  letter-spacing: 0.05em;
}

@container (width < 40rem) {
  .tools :deep(.lucide) {
    display: none;
  }
}
</style>
