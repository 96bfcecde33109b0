<!-- The venue's notices, in the order in which they take turns on the board. -->
<script setup lang="ts">
import { ArrowDown, ArrowUp, Megaphone, Pencil, Plus, Trash2 } from '@lucide/vue';
import { MAX_NOTICES, type BoardNotice } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed, ref } from 'vue';
import { useAction } from '../kit/action';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { boardApi } from './api';
import NoticeDialog from './NoticeDialog.vue';

const notices = useQuery({ queryKey: ['board', 'notices'], queryFn: boardApi.notices });
const isFull = computed(() => (notices.data.value?.total ?? 0) >= MAX_NOTICES);
const editing = ref<BoardNotice | 'new' | null>(null);
const action = useAction();

function move({ id }: BoardNotice, place: number): Promise<void> {
  return action.run(() => boardApi.moveNotice(id, place));
}

function remove({ id, heading }: BoardNotice): Promise<void> {
  return action.run(() => boardApi.removeNotice(id), {
    title: `Remove “${heading}”?`,
    consequence: 'It leaves the board at once, and its words are not kept.',
    action: 'Remove notice',
  });
}

function formatDay(day: string): string {
  return new Date(day).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
}
</script>

<template>
  <PanelSection title="Notices">
    <template #tools>
      <span v-if="isFull" class="muted small">The limit is {{ MAX_NOTICES }}.</span>
      <button class="button primary" :disabled="isFull" @click="editing = 'new'">
        <Plus />Add notice
      </button>
    </template>
    <QueryResult v-slot="{ data }" :query="notices" what="the notices">
      <EmptyState v-if="data.total === 0" :icon="Megaphone" title="No notices">
        Add offers, events or closing times. They take turns along the foot of the board.
      </EmptyState>
      <ol v-else>
        <li v-for="(notice, place) in data.items" :key="notice.id" class="row">
          <div class="words">
            <p class="row">
              <bdi class="heading">{{ notice.heading }}</bdi>
              <span v-if="notice.lastDay" class="tag" :class="{ 'tone-live': !notice.hasEnded }">
                {{ notice.hasEnded ? 'Ended' : 'Until' }} {{ formatDay(notice.lastDay) }}
              </span>
            </p>
            <bdi class="muted small">{{ notice.text }}</bdi>
          </div>
          <div role="group" :aria-label="notice.heading">
            <button
              class="button quiet icon"
              aria-label="Move up"
              :disabled="place === 0"
              @click="move(notice, place - 1)"
            >
              <ArrowUp />
            </button>
            <button
              class="button quiet icon"
              aria-label="Move down"
              :disabled="place === data.items.length - 1"
              @click="move(notice, place + 1)"
            >
              <ArrowDown />
            </button>
            <button class="button quiet icon" aria-label="Edit" @click="editing = notice">
              <Pencil />
            </button>
            <button class="button quiet icon" aria-label="Remove" @click="remove(notice)">
              <Trash2 />
            </button>
          </div>
        </li>
      </ol>
    </QueryResult>
    <NoticeDialog
      v-if="editing"
      :notice="editing === 'new' ? null : editing"
      @close="editing = null"
    />
  </PanelSection>
</template>

<style scoped>
li {
  padding: 0.6rem 0.6rem 0.6rem var(--gap);
}

li + li {
  border-top: 1px solid var(--line);
}

.icon:disabled {
  opacity: 0.35;
}

.words {
  flex: 1 1 12rem;
  min-width: 0;
  overflow-wrap: anywhere;
}

.heading {
  font-family: var(--font-display);
  font-size: 1.05rem;
  font-weight: 700;
}
</style>
