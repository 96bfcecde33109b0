<!-- Queues the same group for the same mission, in one click. -->
<script setup lang="ts">
import { Repeat } from '@lucide/vue';
import type { MissionView } from '@podbay/formats';
import { useAction } from '../kit/action';
import { checkInApi } from './api';
import { useQueuedNotice } from './queued';

const { mission } = defineProps<{ mission: Pick<MissionView, 'id'> }>();
const action = useAction();
const announce = useQueuedNotice();

function queue(): void {
  if (!action.busy) void action.run(async () => announce(await checkInApi.again(mission.id)));
}
</script>

<template>
  <button type="button" class="button" :aria-busy="action.busy" @click="queue">
    <Repeat />Same group again
  </button>
</template>
