<!-- The files that a mech or a map is made of, and the pack that each comes from. -->
<script setup lang="ts">
import { Content, type ContentFiles } from '@podbay/formats';
import { computed } from 'vue';
import { counted } from '../kit/words';
import FileOrigins from './FileOrigins.vue';
import FoldedRows from './FoldedRows.vue';
import { useOrigins } from './origins';

const { files, name, read } = defineProps<{
  files: ContentFiles;
  name: string;
  read: (content: Content, name: string) => unknown;
}>();

const origins = useOrigins();
const used = computed(() => {
  const content = new Content(files);
  read(content, name);
  return Object.keys(content.openedFiles()).sort();
});
const fromPacks = computed(() => used.value.filter((file) => origins.value?.has(file)).length);
</script>

<template>
  <FoldedRows class="panel">
    <template #summary>
      Made of {{ counted(used.length, 'file') }}
      <span v-if="fromPacks > 0" class="tag tone-live">{{ fromPacks }} from packs</span>
    </template>
    <FileOrigins class="padded" :files="used" />
  </FoldedRows>
</template>

<style scoped>
.tag {
  font-size: 0.75rem;
  letter-spacing: 0.02em;
  text-transform: none;
}
</style>
