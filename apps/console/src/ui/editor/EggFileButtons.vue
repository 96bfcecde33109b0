<!-- Brings an egg in from a file, and saves the draft as one. -->
<script setup lang="ts">
import { FileDown, FileUp } from '@lucide/vue';
import { decodeText, MAX_NOTATION_BYTES, readPicked } from '@podbay/formats';
import { useTemplateRef } from 'vue';
import { useAction } from '../kit/action';
import { DRAFT_FILE } from './draft';

defineProps<{ text: string }>();
const emit = defineEmits<{ open: [readText: () => string, file: string] }>();

const picker = useTemplateRef('picker');
const action = useAction();

async function openPicked(): Promise<void> {
  const file = picker.value?.files?.[0];
  if (!picker.value || !file) return;
  // Emptied, so that the same file can be picked again once it is mended.
  picker.value.value = '';
  const bytes = await readPicked(file, file.name, MAX_NOTATION_BYTES);
  emit('open', () => decodeText(bytes, file.name), file.name);
}
</script>

<template>
  <input
    ref="picker"
    type="file"
    accept=".egg"
    aria-label="Egg file"
    hidden
    @change="action.run(openPicked)"
  />
  <button class="button" @click="picker?.click()"><FileUp />Import egg</button>
  <a
    class="button"
    :href="`data:application/octet-stream,${encodeURIComponent(text)}`"
    :download="DRAFT_FILE"
  >
    <FileDown />Export egg
  </a>
</template>
