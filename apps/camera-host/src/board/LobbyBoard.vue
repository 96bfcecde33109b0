<!-- `/lobby`: the board. It is at least 64 by 36 ems, or 38 by 68 on end, and never scrolls. -->
<script setup lang="ts">
import type { Board } from '@podbay/formats';
import { PodbayLogo } from '@podbay/render/screens';
import { keepUpdated } from '@podbay/station/updates';
import { computed, watchEffect } from 'vue';
import './board.css';
import BoardHeader from './BoardHeader.vue';
import BoardWelcome from './BoardWelcome.vue';
import JoinCode from './JoinCode.vue';
import LivePanel from './LivePanel.vue';
import NoticeStrip from './NoticeStrip.vue';
import QueuePanel from './QueuePanel.vue';
import StandingsPanel from './StandingsPanel.vue';
import { useNews } from './use-news';

const { news: board, isStale } = useNews<Board>('board');
const isQuiet = computed(() => !board.value?.flights.length && !board.value?.live.length);

keepUpdated(() => !isStale.value);
watchEffect(() => (document.title = `Lobby board · ${board.value?.venueName ?? 'Podbay'}`));

function fillScreen(): void {
  if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}
</script>

<template>
  <main v-if="board" class="screen board-ground board" @click="fillScreen">
    <BoardHeader class="head" :board :is-stale />
    <div class="flying" :class="{ stale: isStale }">
      <BoardWelcome v-if="isQuiet" :join-url="board.joinUrl" />
      <QueuePanel v-if="board.flights.length > 0" :queue="board" />
      <LivePanel v-if="board.live.length > 0" :live="board.live" :is-stale />
    </div>
    <div class="side">
      <StandingsPanel class="tables" :board />
      <JoinCode v-if="board.joinUrl && !isQuiet" :url="board.joinUrl" may-stand />
    </div>
    <NoticeStrip v-if="board.notices.length > 0" class="notices" :notices="board.notices" />
  </main>
  <main v-else class="screen board-ground calling">
    <h1><PodbayLogo /></h1>
    <p class="eyebrow" role="status">
      {{ isStale ? 'The console is not answering. This board will keep trying.' : 'One moment…' }}
    </p>
  </main>
</template>

<style scoped>
.screen {
  position: fixed;
  inset: 0;
  display: grid;
  font-size: min(100vw / 64, 100vh / 36);
  cursor: none;
}

.calling {
  gap: 1.2em;
  place-content: center;
  padding: 2em;
  text-align: center;
}

.board {
  grid-template:
    'head head' 2.8em
    'flying side' minmax(0, 1fr)
    'notices side' auto / minmax(0, 1fr) 15.4em;
  column-gap: 1em;
  padding: 0.9em 1.1em 1em;
}

.head {
  grid-area: head;
}

.flying,
.side {
  display: flex;
  gap: 0.7em 1em;
  min-height: 0;
  margin-top: 0.7em;
}

.flying {
  grid-area: flying;
}

.flying > *,
.tables {
  flex: 1 1 0;
  min-width: 0;
}

.stale {
  filter: grayscale(1);
}

.side {
  grid-area: side;
  flex-direction: column;
}

.notices {
  grid-area: notices;
  height: 3em;
  margin-top: 0.7em;
}

@media (orientation: portrait) {
  .screen {
    font-size: min(100vw / 38, 100vh / 68);
  }

  .board {
    grid-template:
      'head' 2.8em
      'flying' minmax(0, 1fr)
      'side' 12em
      'notices' auto / minmax(0, 1fr);
  }

  .flying {
    flex-direction: column;
  }

  .side {
    flex-direction: row;
    column-gap: 0.7em;
  }

  .notices {
    height: 4em;
  }
}
</style>
