<!-- The logo at the head of the board, shown on the board's own ground. -->
<script setup lang="ts">
import { FileUp, Image, Trash2 } from '@lucide/vue';
import {
  assertSize,
  formatLimit,
  LOGO_TYPES,
  MAX_LOGO_BYTES,
  MAX_LOGO_PIXELS,
  type BoardLogo,
} from '@podbay/formats';
import { useMutation } from '@tanstack/vue-query';
import { useTemplateRef } from 'vue';
import { confirm } from '../kit/confirm';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import { boardApi } from './api';

defineProps<{ logo: BoardLogo | null }>();

const picker = useTemplateRef('picker');
const uploadButton = useTemplateRef('upload');
const { error, mutate } = useMutation({ mutationFn: (change: () => Promise<unknown>) => change() });

function uploadPicked(): void {
  const file = picker.value?.files?.[0];
  if (!picker.value || !file) return;
  // Emptied, so that the same file can be picked again once it is mended.
  picker.value.value = '';
  mutate(() => {
    assertSize(file, file.name, MAX_LOGO_BYTES);
    return boardApi.setLogo(file);
  });
}

async function remove(): Promise<void> {
  const isSure = await confirm({
    title: 'Remove the logo?',
    consequence: "The board shows the venue's name alone. The console keeps no copy.",
    action: 'Remove logo',
  });
  // The button that was pressed is about to go.
  if (isSure) mutate(boardApi.removeLogo, { onSuccess: () => uploadButton.value?.focus() });
}
</script>

<template>
  <PanelSection title="Logo">
    <div class="stack padded">
      <div class="row logo">
        <div class="well">
          <img v-if="logo" :src="logo.url" alt="The venue's logo" />
          <Image v-else role="img" aria-label="No logo" />
        </div>
        <div class="stack words">
          <p class="muted small">
            A PNG, JPEG or WebP of up to {{ formatLimit(MAX_LOGO_BYTES) }} and
            {{ MAX_LOGO_PIXELS }} pixels a side. A light logo with a clear background looks best.
          </p>
          <div class="row">
            <button ref="upload" class="button" @click="picker?.click()">
              <FileUp />{{ logo ? 'Replace' : 'Upload' }}
            </button>
            <button v-if="logo" class="button danger" @click="remove"><Trash2 />Remove</button>
          </div>
        </div>
      </div>
      <NoticeBox v-if="error" tone="bad" role="alert">{{ error.message }}</NoticeBox>
      <input ref="picker" type="file" :accept="LOGO_TYPES.join()" hidden @change="uploadPicked" />
    </div>
  </PanelSection>
</template>

<style scoped>
.logo {
  gap: var(--gap);
}

.well {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 11rem;
  height: 6.5rem;
  padding: 0.8rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--void);
  color: var(--edge);
  font-size: 1.8rem;
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.words {
  flex: 1 1 14rem;
  gap: 0.75rem;
}
</style>
