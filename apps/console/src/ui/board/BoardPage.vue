<!-- What the venue puts on its lobby board, beside the board as it is now. -->
<script setup lang="ts">
import { ExternalLink } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import { boardApi } from './api';
import BoardPreview from './BoardPreview.vue';
import LogoPanel from './LogoPanel.vue';
import NoticesPanel from './NoticesPanel.vue';
import OneScreenPanel from './OneScreenPanel.vue';

const settings = useQuery({ queryKey: ['board', 'settings'], queryFn: boardApi.settings });
</script>

<template>
  <PageHeader
    title="Lobby board"
    summary="The queue, live scores and standings, with your own notices and logo. Changes show at once."
  >
    <a class="button" href="/lobby" target="_blank"><ExternalLink />Open the board</a>
  </PageHeader>
  <div class="panels">
    <div class="stack">
      <NoticesPanel />
      <QueryResult v-slot="{ data }" :query="settings" what="the board's settings">
        <LogoPanel :logo="data.logo" />
        <OneScreenPanel :is-on="data.hasSidePanel" />
      </QueryResult>
    </div>
    <BoardPreview />
  </div>
</template>

<style scoped>
.panels {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr));
  gap: var(--gap);
  align-items: start;
}
</style>
