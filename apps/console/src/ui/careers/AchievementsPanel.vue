<!-- Achievements: those earned, the latest first, and then those to earn, the nearest first. -->
<script setup lang="ts">
import {
  Bomb,
  Bot,
  Crosshair,
  Flame,
  Map as MapIcon,
  Rocket,
  Shapes,
  ShieldCheck,
  Skull,
  Sparkles,
  Swords,
  TrendingUp,
  Trophy,
} from '@lucide/vue';
import type { AchievementState, Measure } from '@podbay/formats';
import { computed, type Component } from 'vue';
import { RouterLink } from 'vue-router';
import PanelSection from '../kit/PanelSection.vue';
import { formatCount } from '../owner/figures';
import { useDays } from './days';
import ProgressBar from './ProgressBar.vue';

const { achievements } = defineProps<{ achievements: AchievementState[] }>();

const ICONS: Record<Measure, Component> = {
  missions: Rocket,
  wins: Trophy,
  kills: Skull,
  cleanWins: ShieldCheck,
  streak: Flame,
  mechs: Bot,
  maps: MapIcon,
  scenarios: Shapes,
  bestScore: Sparkles,
  bestKills: Swords,
  bestDamage: Bomb,
  bestAccuracy: Crosshair,
  bestRating: TrendingUp,
};

const dayOf = useDays();
const ordered = computed(() =>
  achievements.toSorted(
    (a, b) =>
      (b.earned?.at ?? '').localeCompare(a.earned?.at ?? '') ||
      b.reached / b.goal - a.reached / a.goal,
  ),
);
const earnedCount = computed(() => achievements.filter(({ earned }) => earned).length);
</script>

<template>
  <PanelSection title="Achievements">
    <template #tools>
      <p class="muted small">{{ earnedCount }} of {{ achievements.length }} earned</p>
    </template>
    <ul class="padded">
      <li
        v-for="{ name, title, description, measure, goal, reached, earned } in ordered"
        :key="name"
        :class="earned ? 'earned' : 'tone-live'"
      >
        <span class="medal"><component :is="ICONS[measure]" /></span>
        <div class="words">
          <h3>{{ title }}</h3>
          <p class="muted small">{{ description }}</p>
          <RouterLink v-if="earned" class="small" :to="`/history/${earned.missionId}`">
            Earned {{ dayOf(earned.at) }}
          </RouterLink>
          <p v-else class="way muted small">
            <ProgressBar :share="reached / goal" />
            {{ formatCount(reached) }} of {{ formatCount(goal) }}
          </p>
        </div>
      </li>
    </ul>
  </PanelSection>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: 0.6rem;
}

li {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  padding: 0.7rem 0.8rem;
  background: var(--well);
  clip-path: var(--plate);
}

.medal {
  --cut: 0.4em;

  display: grid;
  padding: 0.65rem;
  background: var(--raised);
  color: var(--edge);
  font-size: 1.4rem;
  clip-path: var(--plate);
}

.earned {
  background: color-mix(in srgb, var(--amber) 8%, var(--panel));

  .medal {
    background: var(--amber);
    color: var(--void);
  }
}

.words {
  flex: 1;
  min-width: 0;
}

h3 {
  font-size: 1.1rem;
}

a {
  color: var(--amber);

  &:not(:hover) {
    text-decoration: none;
  }
}

.way {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.6rem;
  align-items: center;
}
</style>
