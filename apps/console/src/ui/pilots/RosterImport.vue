<!-- Previews a roster file, and imports it once the operator agrees. -->
<script setup lang="ts">
import { FileUp, FileWarning } from '@lucide/vue';
import { MAX_ROSTER_BYTES, readPicked } from '@podbay/formats';
import { useMutation } from '@tanstack/vue-query';
import { computed, onMounted, useTemplateRef } from 'vue';
import { useAction } from '../kit/action';
import EmptyState from '../kit/EmptyState.vue';
import LoadingState from '../kit/LoadingState.vue';
import PageHeader from '../kit/PageHeader.vue';
import { toast } from '../kit/toasts';
import { pilotsApi } from './api';
import ImportPreview from './ImportPreview.vue';
import { refreshRoster } from './roster';

const { file } = defineProps<{ file: File }>();
const emit = defineEmits<{ close: []; pick: [] }>();

/** What is imported is what was previewed, even if the file is saved again in between. */
let copy = file;

// Not a query, which would send the file again whenever anything changed.
const {
  data: report,
  error,
  mutate: preview,
} = useMutation({
  mutationFn: async () => {
    copy = new File([await readPicked(file, file.name, MAX_ROSTER_BYTES)], file.name);
    return pilotsApi.import(copy, true);
  },
});
const changes = computed(() => (report.value ? report.value.added + report.value.updated : 0));

const cancel = useTemplateRef('cancel');
onMounted(() => {
  cancel.value?.focus();
  preview();
});

const action = useAction();
async function importFile(): Promise<void> {
  const { added, updated, skipped } = await pilotsApi.import(copy, false);
  toast('good', `${added} added, ${updated} updated and ${skipped.length} skipped.`);
  await refreshRoster();
  emit('close');
}
</script>

<template>
  <PageHeader
    :title="`Import ${file.name}`"
    :summary="
      report && changes === 0
        ? 'This file would change nothing.'
        : 'A preview. Nothing changes until you import it.'
    "
  >
    <button ref="cancel" class="button" :disabled="action.busy" @click="emit('close')">
      Cancel
    </button>
    <button class="button" :disabled="action.busy" @click="emit('pick')">Choose another</button>
    <button
      class="button primary"
      :disabled="changes === 0 || action.busy"
      @click="action.run(importFile)"
    >
      <FileUp />{{ action.busy ? 'Importing…' : 'Import pilots' }}
    </button>
  </PageHeader>

  <ImportPreview v-if="report" :report />
  <div v-else class="panel">
    <EmptyState
      v-if="error"
      class="tone-bad"
      role="alert"
      :icon="FileWarning"
      title="That file cannot be read"
    >
      {{ error.message }}
    </EmptyState>
    <LoadingState v-else what="the preview" />
  </div>
</template>
