<!-- Whether a bay's pilots may pick their own mech and level in the pod. -->
<script setup lang="ts">
import { Lock, LockOpen } from '@lucide/vue';
import type { Bay } from '@podbay/formats';
import { useAction } from '../kit/action';
import { stationsApi } from '../stations/api';

const { bay } = defineProps<{ bay: Bay }>();

const action = useAction();

function toggle(): Promise<void> {
  return action.run(() => stationsApi.changeBay(bay.id, { pilotsMayChoose: !bay.pilotsMayChoose }));
}
</script>

<template>
  <button
    :class="['button', bay.pilotsMayChoose ? 'accent' : 'quiet']"
    title="Let pilots pick their mech and level in the pod"
    @click="toggle"
  >
    <component :is="bay.pilotsMayChoose ? LockOpen : Lock" />
    <span>{{ bay.pilotsMayChoose ? 'Pilots pick' : 'Picks off' }}</span>
  </button>
</template>

<style scoped>
@container (width < 40rem) {
  .button {
    gap: 0;
    min-width: 2.5rem;
  }

  span {
    font-size: 0;
    letter-spacing: 0;
  }
}
</style>
