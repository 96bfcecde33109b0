<!-- One bay on the desk, lit in the colour of its state. -->
<script setup lang="ts">
import { computed } from 'vue';
import PanelSection from '../kit/PanelSection.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import type { Status } from '../kit/tone';
import { MISSION_STATUS } from '../missions/mission-status';
import type { BayView } from './desk-view';
import IdleBay from './IdleBay.vue';
import LoadedMission from './LoadedMission.vue';

const { view } = defineProps<{ view: BayView }>();

const status = computed((): Status =>
  view.loaded ? MISSION_STATUS[view.loaded.state] : { label: 'Standing by', tone: 'idle' },
);
</script>

<template>
  <PanelSection :title="view.bay.name" :class="['bay', `tone-${status.tone}`]">
    <template #tools><StatusLamp class="state" role="status" :status="status" /></template>
    <LoadedMission v-if="view.loaded" :key="view.loaded.id" :mission="view.loaded" />
    <IdleBay v-else :view="view" />
  </PanelSection>
</template>

<style scoped>
.bay {
  container-type: inline-size;
}

.bay:not(.tone-idle) {
  border-color: color-mix(in srgb, var(--tone) 45%, var(--line));
  background:
    linear-gradient(color-mix(in srgb, var(--tone) 9%, transparent), transparent 16rem),
    var(--panel);
}

.state {
  font-size: 1.2rem;
}
</style>
