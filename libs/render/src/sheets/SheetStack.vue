<!-- Score sheets, a page each. It says when they are fit to print. -->
<script setup lang="ts">
import type { PilotSheet, Sheets } from '@podbay/formats';
import { nextTick, onMounted, ref, useTemplateRef, watch } from 'vue';
import { fitSheets, fontsOf } from './fit';
import ScoreSheet from './ScoreSheet.vue';
import './sheet.css';

const props = defineProps<{ sheets: Sheets; pilots: PilotSheet[]; paper: Sheets['paper'] }>();
const emit = defineEmits<{ ready: [] }>();

const SPECIMEN_FONTS = [
  '400 1em var(--font-body)',
  '500 1em var(--font-display)',
  '700 1em var(--font-display)',
];

const root = useTemplateRef('root');
const fitting = ref(true);
/** Each font that arrives has everything laid out again, so a short specimen fetches them first. */
const hasFonts = ref(false);

async function fit(): Promise<void> {
  if (!root.value || !hasFonts.value) return;
  fitting.value = true;
  await fitSheets(root.value);
  fitting.value = false;
  emit('ready');
}

onMounted(async () => {
  if (root.value) await fontsOf(root.value);
  hasFonts.value = true;
  await nextTick();
  await fit();
});
watch(() => [props.sheets, props.pilots, props.paper], fit, { flush: 'post' });
</script>

<template>
  <div ref="root" :class="['sheets', paper]" :aria-busy="fitting">
    <template v-if="hasFonts"
      ><ScoreSheet v-for="pilot in pilots" :key="pilot.seat" :sheets :pilot
    /></template>
    <template v-else
      ><p v-for="font in SPECIMEN_FONTS" :key="font" class="specimen" :style="{ font }">
        {{ sheets.pilots.map(({ name }) => name).join(' ') }} Aa0 −×·–…
      </p></template
    >
  </div>
</template>

<style scoped>
.specimen {
  visibility: hidden;
}
</style>
