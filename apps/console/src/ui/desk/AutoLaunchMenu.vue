<!-- Whether a bay's missions launch themselves, and how soon after they are ready. -->
<script setup lang="ts">
import { Timer, TimerOff } from '@lucide/vue';
import type { Bay } from '@podbay/formats';
import { useAction } from '../kit/action';
import { stationsApi } from '../stations/api';
import ActionMenu from '../kit/ActionMenu.vue';
import type { Offer } from '../kit/offer';

const WAITS_SECONDS = [10, 30, 60];

const { bay } = defineProps<{ bay: Bay }>();

const action = useAction();
const setting = (seconds: number | null) => (): Promise<void> =>
  action.run(() => stationsApi.changeBay(bay.id, { autoLaunchSeconds: seconds }));
const offers: Offer[] = [
  { label: 'Wait for me to launch', icon: TimerOff, run: setting(null) },
  ...WAITS_SECONDS.map((seconds) => ({
    label: `Launch ${seconds} s after it is ready`,
    icon: Timer,
    run: setting(seconds),
  })),
];
</script>

<template>
  <ActionMenu :class="bay.autoLaunchSeconds === null ? 'quiet' : 'accent'" :offers="offers">
    <template v-if="bay.autoLaunchSeconds === null"><TimerOff />Auto-launch off</template>
    <template v-else><Timer />Auto-launch {{ bay.autoLaunchSeconds }} s</template>
  </ActionMenu>
</template>
