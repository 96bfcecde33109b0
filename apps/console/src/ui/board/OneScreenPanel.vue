<!-- Whether live cams carry the queue beside their picture. -->
<script setup lang="ts">
import { PanelRight, PanelRightClose } from '@lucide/vue';
import { useAction } from '../kit/action';
import PanelSection from '../kit/PanelSection.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { boardApi } from './api';

defineProps<{ isOn: boolean }>();

const action = useAction();
</script>

<template>
  <PanelSection title="Side panel">
    <template #tools>
      <StatusLamp :status="isOn ? { label: 'On', tone: 'good' } : { label: 'Off', tone: 'idle' }" />
    </template>
    <div class="row padded">
      <p class="muted small">
        For a venue with one screen. Every live cam shrinks its picture, and carries the queue and
        the self check-in code beside it.
      </p>
      <button class="button" @click="action.run(() => boardApi.change({ hasSidePanel: !isOn }))">
        <template v-if="isOn"><PanelRightClose />Switch off</template>
        <template v-else><PanelRight />Switch on</template>
      </button>
    </div>
  </PanelSection>
</template>

<style scoped>
p {
  flex: 1 1 16rem;
}
</style>
