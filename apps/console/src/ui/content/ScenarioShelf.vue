<!-- Each scenario, with its rules and what it pays. -->
<script setup lang="ts">
import {
  Content,
  readScenario,
  type Catalog,
  type ContentFiles,
  type Scenario,
} from '@podbay/formats';
import { computed } from 'vue';
import PanelSection from '../kit/PanelSection.vue';
import { capitalised } from '../kit/words';
import FigureList from './FigureList.vue';
import OriginTag from './OriginTag.vue';

const { files, catalog } = defineProps<{ files: ContentFiles; catalog: Catalog }>();

const GOALS = {
  hill: 'a second on the hill',
  beacon: 'a second with the beacon',
  target: 'a target',
};

const scenarios = computed(() =>
  catalog.scenarios.map(({ name }) => readScenario(new Content(files), name)),
);

function rulesOf({
  teams,
  lives,
  returnSeconds,
  protectionSeconds,
}: Scenario): Record<string, string | number> {
  return {
    Teams: teams.map(capitalised).join(', ') || 'None',
    Lives: lives ?? 'No limit',
    Return: `${returnSeconds} s`,
    Protection: `${protectionSeconds} s`,
  };
}

function paymentsOf({ goal, outlastPoints, points }: Scenario): [string, number][] {
  return Object.entries({
    ...(goal && { [GOALS[goal.kind]]: goal.points }),
    'an enemy outlasted': outlastPoints ?? 0,
    'a kill': points.kill,
    'a ton that the victim is heavier': points.heavierKill,
    'a unit of damage': points.damage,
    'a death': points.death,
    'an ejection': points.eject,
    'a teammate killed': points.friendlyKill,
    'a unit of damage to a teammate': points.friendlyDamage,
  }).filter(([, worth]) => worth !== 0);
}
</script>

<template>
  <div class="scenarios">
    <PanelSection v-for="scenario in scenarios" :key="scenario.name" :title="scenario.title">
      <template #tools><OriginTag :file="`${scenario.name}.scn`" /></template>
      <div class="stack padded">
        <p class="description">{{ scenario.description }}</p>
        <FigureList :figures="rulesOf(scenario)" />
        <ul class="small" aria-label="Points">
          <li v-for="[deed, worth] in paymentsOf(scenario)" :key="deed">
            <b :class="worth > 0 ? 'tone-good' : 'tone-bad'"
              >{{ worth > 0 ? '+' : '−' }}{{ Math.abs(worth) }}</b
            >
            <span class="muted">for {{ deed }}</span>
          </li>
        </ul>
      </div>
    </PanelSection>
  </div>
</template>

<style scoped>
.scenarios {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(27rem, 100%), 1fr));
  gap: var(--gap);
}

.stack {
  gap: 0.9rem;
}

.description {
  overflow-wrap: anywhere;
}

li {
  display: grid;
  grid-template-columns: 3rem 1fr;
  gap: 0.6rem;
}

b {
  color: var(--tone);
  font-family: var(--font-mono);
  text-align: right;
}
</style>
