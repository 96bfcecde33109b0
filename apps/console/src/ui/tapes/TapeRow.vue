<!-- One tape: how it stands, and what can be done with it. Its slot says what it is of. -->
<script setup lang="ts">
import { Download, Play, RotateCcw, Trash2, X } from '@lucide/vue';
import type { TapeEntry } from '@podbay/formats';
import { computed } from 'vue';
import { useAction } from '../kit/action';
import StatusLamp from '../kit/StatusLamp.vue';
import { tapesApi } from './api';
import { statusOf } from './tape-status';

const DELETING = {
  title: 'Delete this tape?',
  consequence: 'Its pilot can no longer download it. It can be made again from the spool.',
  action: 'Delete',
};

/** With no tape, the row offers whatever its `offer` slot has. */
const { tape = undefined } = defineProps<{ tape?: TapeEntry }>();

const action = useAction();
const status = computed(() => tape && statusOf(tape));
</script>

<template>
  <li :class="['row', status && `tone-${status.tone}`]">
    <div class="words">
      <div class="row heading">
        <span class="subject"><slot /></span>
        <StatusLamp v-if="status" :status />
      </div>
      <progress
        v-if="tape && !tape.file && (tape.progress > 0 || tape.state === 'rendering')"
        aria-label="Rendered"
        :value="tape.progress"
      />
      <p v-if="status" class="small muted">{{ status.detail }}</p>
    </div>
    <slot v-if="!tape" name="offer" />
    <div v-else class="row">
      <template v-if="tape.file">
        <a class="button" :href="tape.file.url" target="_blank"><Play />Watch</a>
        <a class="button" :href="tape.file.url" :download="tape.file.name"><Download />Download</a>
      </template>
      <button
        v-else-if="tape.state === 'failed'"
        class="button"
        :disabled="action.busy"
        @click="action.run(() => tapesApi.retry(tape.id))"
      >
        <RotateCcw />Retry
      </button>
      <button
        class="button quiet"
        :disabled="action.busy"
        @click="action.run(() => tapesApi.remove(tape.id), tape.file ? DELETING : undefined)"
      >
        <template v-if="tape.file || tape.state === 'failed'"><Trash2 />Delete</template>
        <template v-else><X />Cancel</template>
      </button>
    </div>
  </li>
</template>

<style scoped>
li {
  gap: 0.4rem var(--gap);
  padding: 0.6rem var(--gap);
}

li + li {
  border-top: 1px solid var(--line);
}

.words {
  display: grid;
  flex: 1 1 12rem;
  gap: 0.25rem;
  overflow-wrap: anywhere;
}

.heading {
  column-gap: var(--gap);
}

.subject {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

progress {
  width: 100%;
  height: 0.3rem;
  appearance: none;
  border: 0;
  background: var(--line);

  &::-webkit-progress-bar {
    background: none;
  }

  &::-webkit-progress-value {
    background: var(--tone);
  }

  &::-moz-progress-bar {
    background: var(--tone);
  }
}
</style>
