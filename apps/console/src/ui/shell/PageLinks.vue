<!-- The way to each of the console's pages, with the current one lit. -->
<script setup lang="ts">
import {
  CalendarClock,
  ChartColumn,
  Gauge,
  History,
  Monitor,
  PartyPopper,
  Settings,
  Users,
} from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import { liveDesk } from '../api/live-desk';
import { isAdmin } from '../api/session';

const OWNER = { path: '/report', label: 'Owner', icon: ChartColumn, waiting: 0 };
/** The pages that have no link of their own, and the one that is lit for each. */
const SECTIONS: Partial<Record<string, string>> = {
  '/staff': OWNER.path,
  '/log': OWNER.path,
  '/backups': OWNER.path,
  '/webhooks': OWNER.path,
  '/leagues': '/parties',
  '/leaderboard': '/pilots',
  '/library': '/history',
  '/remote': '/stations',
  '/content': '/settings',
  '/board': '/settings',
  '/cameras': '/settings',
  '/poster': '/settings',
  '/health': '/settings',
};

const route = useRoute();

const pages = computed(() => [
  { path: '/', label: 'Desk', icon: Gauge },
  { path: '/timeline', label: 'Timeline', icon: CalendarClock },
  { path: '/parties', label: 'Parties', icon: PartyPopper },
  { path: '/stations', label: 'Stations', icon: Monitor, waiting: liveDesk.value?.pairings.length },
  { path: '/pilots', label: 'Pilots', icon: Users },
  { path: '/history', label: 'History', icon: History },
  ...(isAdmin.value ? [OWNER] : []),
  { path: '/settings', label: 'Settings', icon: Settings },
]);
const section = computed(() => {
  const step = `/${route.path.split('/')[1]}`;
  return SECTIONS[step] ?? step;
});
</script>

<template>
  <nav aria-label="Console">
    <RouterLink
      v-for="page in pages"
      :key="page.path"
      :to="page.path"
      :class="{ current: section === page.path }"
    >
      <component :is="page.icon" />{{ page.label }}
      <span v-if="page.waiting" class="waiting" aria-hidden="true">{{ page.waiting }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  overflow-x: auto;
}

nav a {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  justify-content: center;
  min-height: 3rem;
  padding-inline: clamp(0.5rem, 0.7vw, 0.95rem);
  color: var(--muted);
  font-family: var(--font-display);
  font-weight: 700;
  letter-spacing: 0.04em;
  text-decoration: none;
  outline-offset: -4px;
}

nav a:hover,
nav .current {
  color: var(--text);
}

nav .current {
  background: linear-gradient(transparent 40%, rgb(255 178 56 / 10%));
  box-shadow: inset 0 -3px var(--amber);
}

nav .current .lucide {
  color: var(--amber);
}

.waiting {
  padding-inline: 0.45em;
  border-radius: 1em;
  background: var(--cyan);
  color: var(--void);
  font-size: 0.8rem;
}

@media (width <= 78rem) {
  nav a {
    flex: 1;
  }
}

@media (width < 54rem), (78rem < width < 118rem) {
  nav .lucide {
    display: none;
  }
}
</style>
