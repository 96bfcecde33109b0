<!-- For a venue with one screen: the queue beside a live cam's picture, which shrinks to make room. -->
<script setup lang="ts">
import type { BoardQueue } from '@podbay/formats';
import { computed } from 'vue';
import './board.css';
import JoinCode from './JoinCode.vue';
import QueuePanel from './QueuePanel.vue';
import { useNews } from './use-news';

defineSlots<{ default(props: { hasQueue: boolean; hasJoinCode: boolean }): unknown }>();

const { news, isStale } = useNews<BoardQueue>('board/queue');
const queue = computed(() => (news.value?.hasSidePanel ? news.value : null));
const joinUrl = computed(() => (isStale.value ? null : queue.value?.joinUrl));
</script>

<template>
  <div class="picture" :class="{ shrunk: queue }">
    <slot :has-queue="queue !== null" :has-join-code="Boolean(joinUrl)" />
  </div>
  <aside v-if="queue" class="side board-ground" aria-label="The queue">
    <QueuePanel class="queue" :class="{ stale: isStale }" :queue />
    <p v-if="isStale" class="eyebrow" role="status">Out of date</p>
    <JoinCode v-else-if="joinUrl" :url="joinUrl" may-stand />
  </aside>
</template>

<style scoped>
.picture {
  position: absolute;
  inset: 0;
  overflow: clip;
}

/* A station's type is sized by its screen, and here by what is left of it. */
.shrunk {
  right: 25vw;
  font-size: min(2.5vh, 1.45vw * 0.75);
}

.side {
  position: absolute;
  inset: 0 0 0 75vw;
  display: flex;
  flex-direction: column;
  gap: 0.7em;
  padding: 0.8em;
  font-size: min(25vw / 18, 100vh / 30);
}

.queue {
  flex: 1 1 0;
}

.stale {
  filter: grayscale(1);
}

@media (orientation: portrait) {
  .shrunk {
    inset: 0 0 30vh;
    font-size: min(2.5vh * 0.7, 1.45vw);
  }

  .side {
    inset: 70vh 0 0;
    flex-direction: row;
    font-size: min(100vw / 36, 30vh / 16);
  }
}
</style>
