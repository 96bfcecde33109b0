<!-- A bay with nothing loaded: how to fill it, and how its stations stand. -->
<script setup lang="ts">
import { Plus, Upload, UserPlus } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import NoticeBox from '../kit/NoticeBox.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import MissionTitle from '../missions/MissionTitle.vue';
import { healthFigures, unpluggedNote } from '../stations/health';
import { ROLES } from '../stations/roles';
import { useCommands } from './commands';
import type { BayView } from './desk-view';
import { stationStatus } from './hosts';

const { view } = defineProps<{ view: BayView }>();

const commands = useCommands();
const next = computed(() => view.bays[0]?.next?.mission);
</script>

<template>
  <div v-if="next" class="row lead">
    <div>
      <p class="eyebrow">Next · Mission {{ next.id }}</p>
      <MissionTitle class="title" :mission="next" />
    </div>
    <button
      class="button primary large"
      :disabled="commands.busy || next.blockers.length > 0"
      @click="commands.load(next)"
    >
      <Upload />Load next
    </button>
  </div>
  <div v-else class="row lead">
    <div>
      <h3 class="title">Nothing loaded</h3>
      <p v-if="view.stations.length > 0" class="muted">This bay is free for the next group.</p>
      <p v-else class="muted">
        This bay has no stations. <RouterLink to="/stations">Pair some.</RouterLink>
      </p>
    </div>
    <div class="row">
      <RouterLink class="button" :to="`/missions/new?bay=${view.bayId}`">
        <Plus />Plan a mission
      </RouterLink>
      <RouterLink v-if="view.stations.length > 0" class="button accent" to="/check-in">
        <UserPlus />Seat a group
      </RouterLink>
    </div>
  </div>
  <NoticeBox v-for="blocker in next?.blockers" :key="blocker" tone="busy">{{ blocker }}</NoticeBox>

  <ul v-if="view.stations.length > 0" class="cards" aria-label="Stations">
    <li
      v-for="station in view.stations"
      :key="station.id"
      :class="['card', `tone-${stationStatus(station).tone}`]"
    >
      <p class="line">
        <bdi class="name" :title="station.name">{{ station.name }}</bdi>
        <StatusLamp :status="stationStatus(station)" />
      </p>
      <p class="line muted figures">
        <component :is="ROLES[station.role].icon" />
        <span class="role">{{ ROLES[station.role].label }}</span>
        {{ healthFigures(station.health) }}
      </p>
      <p v-if="station.outOfService ?? station.health.fault" class="small">
        {{ station.outOfService ?? station.health.fault }}
      </p>
      <p v-if="unpluggedNote(station.health)" class="small unplugged">
        <bdi>{{ unpluggedNote(station.health) }}</bdi>
      </p>
    </li>
  </ul>
</template>

<style scoped>
.lead {
  justify-content: space-between;
  min-height: 5.4rem;
}

.title {
  font-size: 1.5rem;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: 0.5rem;
}

.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
  align-content: start;
  padding: 0.6rem 0.7rem;
  border-left: 4px solid var(--line);
  background: var(--raised);
  overflow-wrap: anywhere;
}

.card.tone-bad {
  background: color-mix(in srgb, var(--red) 14%, var(--panel));
}

.line {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  white-space: nowrap;
}

.name,
.role {
  min-width: 0;
  margin-right: auto;
  overflow: hidden;
  text-overflow: ellipsis;
}

.name {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

.figures {
  font-size: 0.78rem;
}

.unplugged {
  color: var(--red);
}
</style>
