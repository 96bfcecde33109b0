<!-- The main screen: what is running, what is next, and what is wrong. -->
<script setup lang="ts">
import { deskLink } from '../api/live-desk';
import WithDesk from '../shell/WithDesk.vue';
import AttentionList from './AttentionList.vue';
import BayPanel from './BayPanel.vue';
import { bayViews, isUnused } from './desk-view';
import LatestResult from './LatestResult.vue';
import QueuePanel from './QueuePanel.vue';
import WelcomePanel from './WelcomePanel.vue';
</script>

<template>
  <h1 class="visually-hidden">Desk</h1>
  <WithDesk v-slot="{ desk }">
    <div class="stack" :class="{ stale: deskLink === 'down' }">
      <AttentionList :desk="desk" />
      <div v-if="!isUnused(desk) || desk.results.length > 0" class="with-aside">
        <div class="stack bays">
          <WelcomePanel v-if="isUnused(desk)" />
          <template v-else>
            <BayPanel
              v-for="view in bayViews(desk)"
              :key="view.bay.id"
              :class="{ loaded: view.loaded }"
              :view="view"
            />
          </template>
        </div>
        <div class="stack">
          <QueuePanel :desk="desk" />
          <LatestResult :mission="desk.results[0] ?? null" />
        </div>
      </div>
      <WelcomePanel v-else />
    </div>
  </WithDesk>
</template>

<style scoped>
/* Two bays that both have a mission stand side by side, where there is room. */
.bays:has(> .loaded ~ .loaded) {
  grid-template-columns: repeat(auto-fit, minmax(min(38rem, 100%), 1fr));
  align-items: start;
}

.stale {
  filter: grayscale(1) brightness(0.75);
}
</style>
