<!-- The main screen: what is running, what is next, and what is wrong. -->
<script setup lang="ts">
import { deskLink } from '../api/live-desk';
import DebriefPanel from '../debrief/DebriefPanel.vue';
import WithDesk from '../shell/WithDesk.vue';
import WaitingPanel from '../sign-ups/WaitingPanel.vue';
import AttentionList from './AttentionList.vue';
import BayPanel from './BayPanel.vue';
import { bayViews, isUnused } from './desk-view';
import LaunchChooser from './LaunchChooser.vue';
import QueuePanel from './QueuePanel.vue';
import { useWatchedPlots } from './watched-plots';
import WelcomePanel from './WelcomePanel.vue';

useWatchedPlots();
</script>

<template>
  <h1 class="visually-hidden">Desk</h1>
  <WithDesk v-slot="{ desk }">
    <div class="desk" :class="{ stale: deskLink === 'down' }">
      <AttentionList :desk="desk" />
      <WelcomePanel v-if="isUnused(desk)" />
      <div v-else class="floor">
        <div class="bays">
          <BayPanel v-for="view in bayViews(desk)" :key="view.bayId" :desk="desk" :view="view" />
        </div>
        <div class="aside">
          <WaitingPanel v-if="desk.signUps?.length !== 0" class="waiting" :desk="desk" />
          <QueuePanel class="queue" :desk="desk" />
          <DebriefPanel class="debriefs" :desk="desk" />
        </div>
      </div>
      <LaunchChooser :desk="desk" />
    </div>
  </WithDesk>
</template>

<style scoped>
/* It takes back some of a page's margins, so that two full bays fit on one screen. */
.desk {
  --gap: 1rem;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
  margin-block: -0.6rem -2.2rem;
}

.floor,
.bays,
.aside {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
}

.bays {
  grid-template-columns: repeat(auto-fit, minmax(min(max(28rem, 40%), 100%), 1fr));
}

@media (width >= 88rem) {
  .floor {
    grid-template-columns: minmax(0, 1fr) 22.5rem;
    min-height: min(46rem, 75dvh);
  }

  /* However long the queues are, the bays set the height. */
  .aside {
    contain: size;
    display: flex;
    flex-direction: column;
  }

  .waiting {
    max-height: 60%;
  }

  .queue {
    flex: 1 1 0;
    min-height: 7rem;
    overflow-y: auto;
  }

  .debriefs {
    max-height: 55%;
    overflow-y: auto;
  }
}

.stale {
  filter: grayscale(1) brightness(0.75);
}
</style>
