<!-- Copies a link as it appears, and shows it too, in case the browser refuses. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { onMounted, ref, useTemplateRef } from 'vue';
import ToolButton from './ToolButton.vue';

defineProps<{ url: string }>();
defineEmits<{ close: [] }>();

const field = useTemplateRef('field');
const isCopied = ref(false);

onMounted(() => {
  field.value?.select();
  // A venue's Wi-Fi is no secure origin, and so has no `navigator.clipboard`. This works on any.
  isCopied.value = document.execCommand('copy');
});
</script>

<template>
  <div class="link">
    <p role="status">{{ isCopied ? 'Link copied' : 'Copy this link' }}</p>
    <input ref="field" aria-label="Link to this moment" readonly :value="url" />
    <ToolButton label="Close the link" :icon="X" @click="$emit('close')" />
  </div>
</template>

<style scoped>
.link {
  display: flex;
  gap: 0.7em;
  align-items: center;
  width: min(36em, 100%);
  padding: 0.2em 0.2em 0.2em 0.8em;
  border-left: 0.3em solid var(--green);
  background: var(--raised);
  white-space: nowrap;
}

input {
  flex: 1;
  min-width: 0;
  padding: 0.2em 0.4em;
  border: 1px solid var(--line);
  outline: none;
  background: var(--void);
  font: 0.9em var(--font-mono);
}
</style>
