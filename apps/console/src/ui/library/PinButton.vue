<!-- Pins a spool, so that retention never prunes it, or unpins it. -->
<script setup lang="ts">
import { Pin } from '@lucide/vue';
import { spoolName, type SpoolEntry } from '@podbay/formats';
import { useAction } from '../kit/action';
import { libraryApi } from './api';

defineProps<{ entry: SpoolEntry }>();

const action = useAction();
</script>

<template>
  <button
    class="button icon"
    :aria-label="`Pin ${spoolName(entry.id).toLowerCase()}`"
    :aria-pressed="entry.isPinned"
    :title="entry.isPinned ? 'Pinned: it is never pruned' : 'Pin it, so that it is never pruned'"
    @click="action.run(() => libraryApi.pin(entry.id, !entry.isPinned))"
  >
    <Pin :fill="entry.isPinned ? 'currentColor' : 'none'" />
  </button>
</template>
