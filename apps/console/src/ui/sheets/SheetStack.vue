<!-- Score sheets, a page each. It says when they are fit to print. -->
<script setup lang="ts">
import type { PilotSheet, Sheets } from '@podbay/formats';
import { onMounted, ref, useTemplateRef, watch } from 'vue';
import { fitSheets } from './fit';
import ScoreSheet from './ScoreSheet.vue';
import './sheet.css';

const props = defineProps<{ sheets: Sheets; pilots: PilotSheet[]; paper: Sheets['paper'] }>();
const emit = defineEmits<{ ready: [] }>();

const root = useTemplateRef('root');
const fitting = ref(true);

async function fit(): Promise<void> {
  if (!root.value) return;
  fitting.value = true;
  await fitSheets(root.value);
  fitting.value = false;
  emit('ready');
}

onMounted(fit);
watch(() => [props.sheets, props.pilots, props.paper], fit, { flush: 'post' });
</script>

<template>
  <div ref="root" :class="['sheets', paper]" :aria-busy="fitting">
    <ScoreSheet v-for="pilot in pilots" :key="pilot.seat" :sheets :pilot />
  </div>
</template>
