<!-- The top of a loaded mission: its clock, whose and what it is, and its main buttons. -->
<script setup lang="ts">
import type { MissionView } from '@podbay/formats';
import MissionTitle from '../missions/MissionTitle.vue';
import MissionClock from './MissionClock.vue';

defineProps<{ mission: MissionView }>();
</script>

<template>
  <div class="head">
    <MissionClock :mission="mission" />
    <div class="what">
      <p class="eyebrow">
        Mission {{ mission.id
        }}<template v-if="mission.title">
          · <bdi class="group">{{ mission.title }}</bdi></template
        >
      </p>
      <MissionTitle class="title" :mission="mission" />
    </div>
    <div class="row commands"><slot /></div>
  </div>
</template>

<style scoped>
.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem 1.2rem;
  align-items: center;
}

.what {
  flex: 1 1 9rem;
  min-width: 0;
  overflow-wrap: anywhere;
}

.group {
  color: var(--text);
  letter-spacing: 0.04em;
  text-transform: none;
}

.title {
  font-size: 1.2rem;
}

.commands {
  gap: 0.4rem;
}

.commands :deep(.large) {
  min-height: 3.5rem;
  padding-inline: 1em;
  font-size: 1.15rem;
}

@container (width < 40rem) {
  .commands {
    width: 100%;
  }

  .commands :deep(.large) {
    flex: 1;
    min-height: 3rem;
  }
}
</style>
