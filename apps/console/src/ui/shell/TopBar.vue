<!-- The bar across the top: the way to each page, and the things always worth a button. -->
<script setup lang="ts">
import {
  CalendarClock,
  ChartColumn,
  Gamepad2,
  Gauge,
  History,
  LogOut,
  Monitor,
  PartyPopper,
  Plus,
  Settings,
  UserPlus,
  Users,
} from '@lucide/vue';
import { PodbayLogo } from '@podbay/render/screens';
import { computed } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import { liveDesk } from '../api/live-desk';
import { useVenue } from '../api/queries';
import { api } from '../api/routes';
import { isAdmin, session } from '../api/session';
import { useAction } from '../kit/action';
import LiveCamMenu from './LiveCamMenu.vue';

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
  '/board': '/settings',
  '/cameras': '/settings',
  '/poster': '/settings',
  '/health': '/settings',
};

const route = useRoute();
const { data: venue } = useVenue();
const action = useAction();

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
// A venue that has not been named is called what the logo already says.
const ownName = computed(() => venue.value?.venueName !== 'Podbay' && venue.value?.venueName);
const section = computed(() => {
  const step = `/${route.path.split('/')[1]}`;
  return SECTIONS[step] ?? step;
});
</script>

<template>
  <header>
    <div class="brand">
      <PodbayLogo />
      <bdi v-if="ownName" class="venue muted small">{{ ownName }}</bdi>
    </div>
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
    <div class="tools">
      <RouterLink class="button accent" to="/try"><Gamepad2 />Try it</RouterLink>
      <RouterLink class="button" to="/missions/new"><Plus />New mission</RouterLink>
      <RouterLink class="button primary" to="/check-in" aria-keyshortcuts="F2" title="Check in (F2)"
        ><UserPlus />Check in</RouterLink
      >
      <LiveCamMenu v-if="venue" :venue="venue" />
      <button
        class="button quiet icon"
        aria-label="Sign out"
        :title="`Sign out ${session?.user?.name}`"
        @click="action.run(api.signOut)"
      >
        <LogOut />
      </button>
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  column-gap: clamp(0.75rem, 1.2vw, 1.5rem);
  padding-inline: clamp(1rem, 2vw, 2rem);
  border-bottom: 1px solid var(--line);
  background: var(--well);
}

.brand,
.tools {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  height: 4rem;
}

.brand {
  font-size: 1.25rem;
}

.venue {
  max-width: 12rem;
  padding-left: 0.8rem;
  border-left: 1px solid var(--line);
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.tools {
  margin-left: auto;
}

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

@media (78rem < width < 118rem) {
  .venue,
  nav .lucide {
    display: none;
  }
}

@media (78rem < width < 90rem) {
  .tools {
    gap: 0.35rem;
  }

  .tools a {
    padding-inline: 0.85em;
  }

  .tools a .lucide {
    display: none;
  }
}

@media (width <= 78rem) {
  header {
    flex-wrap: wrap;
  }

  /* The venue's name gives way before the buttons do. */
  .brand {
    flex: 1 1 8rem;
    min-width: 0;
  }

  nav {
    order: 1;
    width: 100%;
  }

  nav a {
    flex: 1;
  }
}

@media (width < 54rem) {
  nav .lucide {
    display: none;
  }
}
</style>
