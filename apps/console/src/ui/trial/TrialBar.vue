<!-- The slim bar over a trial: its three steps, the key between them, and the ways to end it. -->
<script setup lang="ts">
import { ArrowLeft, RotateCcw, Square } from '@lucide/vue';
import { STATION_ROLES, type MissionView, type StationRole } from '@podbay/formats';
import { PodbayLogo } from '@podbay/render/screens';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { canStop } from '../missions/mission-status';
import { nextView, openViews, SWITCH_KEY, VIEW_LABELS } from './views';

const { mission } = defineProps<{
  view: StationRole;
  mission: MissionView | undefined;
  canFlyAgain: boolean;
  busy: boolean;
}>();
defineEmits<{ show: [view: StationRole]; end: []; again: [] }>();

const HINTS: Record<StationRole, string> = {
  pod: 'to the cockpit',
  camera: 'to the live cam',
  review: 'to the debrief',
};

const isFinished = computed(() => mission?.state === 'finished');
</script>

<template>
  <header>
    <RouterLink class="button quiet" to="/"><ArrowLeft />Leave</RouterLink>
    <PodbayLogo class="logo" />
    <nav aria-label="Steps">
      <button
        v-for="(role, index) in STATION_ROLES"
        :key="role"
        class="button quiet"
        :aria-pressed="role === view"
        :disabled="!openViews(isFinished).includes(role)"
        @click="$emit('show', role)"
      >
        <span class="mono" aria-hidden="true">{{ index + 1 }}</span>
        {{ VIEW_LABELS[role] }}
      </button>
    </nav>
    <p class="hint muted small">
      <kbd>{{ SWITCH_KEY }}</kbd> {{ HINTS[nextView(view, isFinished)] }}
    </p>
    <button v-if="canFlyAgain" class="button primary" @click="$emit('again')">
      <RotateCcw />Fly again
    </button>
    <button
      v-else
      class="button"
      :disabled="busy || !mission || !canStop(mission)"
      @click="$emit('end')"
    >
      <Square />End mission
    </button>
  </header>
</template>

<style scoped>
header {
  --control-height: 2.1rem;

  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 0.6rem;
  align-items: center;
  padding: 0.35rem 0.5rem;
  border-bottom: 1px solid var(--line);
  background: var(--well);
}

.logo {
  margin-inline: 0.3rem 1rem;
}

nav {
  display: flex;
  gap: 0.2rem;
}

.button {
  font-size: 0.8rem;
}

.hint {
  flex: auto;
}

kbd {
  margin-right: 0.25rem;
  color: var(--amber);
}

@media (width < 56rem) {
  .logo {
    display: none;
  }
}
</style>
