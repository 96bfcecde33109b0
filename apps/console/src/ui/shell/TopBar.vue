<!-- The bar across the top: the way to each page, and the things always worth a button. -->
<script setup lang="ts">
import { Gamepad2, LogOut, Plus, UserPlus } from '@lucide/vue';
import { ownName, PodbayLogo } from '@podbay/render/screens';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { useVenue } from '../api/queries';
import { api } from '../api/routes';
import { session } from '../api/session';
import { useAction } from '../kit/action';
import LiveCamMenu from './LiveCamMenu.vue';
import PageLinks from './PageLinks.vue';

const { data: venue } = useVenue();
const action = useAction();

const name = computed(() => ownName(venue.value?.venueName));
</script>

<template>
  <header>
    <div class="brand">
      <PodbayLogo />
      <bdi v-if="name" class="venue muted small">{{ name }}</bdi>
    </div>
    <PageLinks />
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

@media (78rem < width < 118rem) {
  .venue {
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
}
</style>
