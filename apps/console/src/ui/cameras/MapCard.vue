<!-- One map's trackside cameras: whose they are, where they stand, and the ways to change them. -->
<script setup lang="ts">
import { FileDown, FileUp, Undo2 } from '@lucide/vue';
import type { MapCameras } from '@podbay/formats';
import { useMutation } from '@tanstack/vue-query';
import { useTemplateRef } from 'vue';
import { confirm } from '../kit/confirm';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { counted } from '../kit/words';
import { camerasApi } from './api';
import CameraPlan from './CameraPlan.vue';

const { item } = defineProps<{ item: MapCameras }>();

const picker = useTemplateRef('picker');
const uploadButton = useTemplateRef('upload');
const { formatInstant } = useVenueTime();
// A refusal stays on the card, since the file is mended with its line in view.
const { error, mutate } = useMutation({
  mutationFn: (change: () => Promise<MapCameras>) => change(),
  onSuccess: ({ title, cameras }) =>
    toast('good', `${title} has ${counted(cameras.length, 'camera')} from its next mission.`),
});

async function mayDropOwn(action: string): Promise<boolean> {
  if (item.savedAt === null) return true;
  return confirm({
    title: `Give up your cameras on ${item.title}?`,
    consequence:
      'The console keeps no copy of them. Download them first if you may want them back.',
    action,
  });
}

async function uploadPicked(): Promise<void> {
  const file = picker.value?.files?.[0];
  if (!picker.value || !file) return;
  // Emptied, so that the same file can be picked again once it is mended.
  picker.value.value = '';
  if (await mayDropOwn('Replace them')) mutate(() => camerasApi.upload(item.map, file));
}

async function revert(): Promise<void> {
  if (!(await mayDropOwn('Use the shipped ones'))) return;
  // The button that was pressed is about to go.
  mutate(() => camerasApi.revert(item.map), { onSuccess: () => uploadButton.value?.focus() });
}
</script>

<template>
  <PanelSection :title="item.title">
    <template #tools>
      <span v-if="item.savedAt" class="tag tone-live">Your own</span>
      <span v-else class="tag">Shipped</span>
    </template>
    <div class="stack padded">
      <CameraPlan :map="item.map" :cameras="item.cameras" />
      <p>
        <b>{{ counted(item.cameras.length, 'camera') }}</b>
        <span v-if="item.savedAt" class="muted">, saved {{ formatInstant(item.savedAt) }}</span>
      </p>
      <NoticeBox v-if="error" tone="bad" role="alert">
        {{ error.message }}
        <p class="small muted">The cameras are as they were.</p>
      </NoticeBox>
      <div class="row">
        <a class="button" :href="camerasApi.downloadUrl(item.map)" download><FileDown />Download</a>
        <button ref="upload" class="button" @click="picker?.click()"><FileUp />Upload</button>
        <button v-if="item.savedAt" class="button danger" @click="revert">
          <Undo2 />Back to the shipped ones
        </button>
      </div>
      <input ref="picker" type="file" accept=".cam" hidden @change="uploadPicked" />
    </div>
  </PanelSection>
</template>

<style scoped>
.stack {
  gap: 0.75rem;
}

.button {
  flex: auto;
}
</style>
