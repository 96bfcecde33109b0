<!-- The egg that the editor will send, and what its reader makes of it. -->
<script setup lang="ts">
import { computed } from 'vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import EggText from '../missions/EggText.vue';
import type { Verdict } from './draft';

const { verdict } = defineProps<{ text: string; verdict: Verdict }>();

const fault = computed(() => ('fault' in verdict ? verdict.fault : undefined));
const warnings = computed(() => ('warnings' in verdict ? verdict.warnings : []));
</script>

<template>
  <PanelSection title="Egg">
    <template #tools>
      <StatusLamp
        :status="fault ? { label: 'Faulty', tone: 'bad' } : { label: 'Valid', tone: 'good' }"
      />
    </template>
    <div class="findings small" role="status">
      <NoticeBox v-if="fault" tone="bad">{{ fault.message }}</NoticeBox>
      <NoticeBox v-for="warning in warnings" :key="warning" tone="busy">{{ warning }}</NoticeBox>
    </div>
    <EggText :text="text" :fault-line="fault?.place?.line" />
  </PanelSection>
</template>

<style scoped>
.findings {
  max-height: 12rem;
  overflow-y: auto;
}
</style>
