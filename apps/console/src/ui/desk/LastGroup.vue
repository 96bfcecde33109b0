<!-- The group that flew last in a bay: its podium, and what to do for it at the desk. -->
<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import type { Bay } from '@podbay/formats';
import { teamScoresOf } from '@podbay/sim';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import AgainButton from '../check-in/AgainButton.vue';
import { capitalised } from '../kit/words';
import AmendmentTag from '../missions/AmendmentTag.vue';
import PrintSheetsButton from '../sheets/PrintSheetsButton.vue';
import type { Neighbour } from './desk-view';
import GroupCard from './GroupCard.vue';

const PODIUM_PLACES = 3;

const { last } = defineProps<{ bay: Bay; last: Neighbour | undefined; named: boolean }>();

/** Where there are teams, it is they that win. */
const podium = computed(() => {
  const scores = last?.mission.scores ?? [];
  const teams = teamScoresOf(scores).map((total) => ({ ...total, name: capitalised(total.team) }));
  return (teams.length > 0 ? teams : scores).slice(0, PODIUM_PLACES);
});
</script>

<template>
  <GroupCard
    :key="last?.mission.id"
    :heading="named ? `Last in ${bay.name}` : 'Last'"
    :label="`Last in ${bay.name}`"
    :group="last"
    empty="The result of the last group to finish stays here."
  >
    <template v-if="last" #aside>
      <AmendmentTag :mission="last.mission" />
      <RouterLink class="more small" :to="`/history/${last.mission.id}`">
        Mission {{ last.mission.id }}<ChevronRight />
      </RouterLink>
    </template>
    <p v-if="last?.mission.voidReason" class="small">
      <bdi>{{ last.mission.voidReason }}</bdi>
    </p>
    <ol v-else class="podium small" aria-label="Podium">
      <li v-for="{ name, rank, score } in podium" :key="name" :class="{ first: rank === 1 }">
        <span class="muted">{{ rank }}</span> <bdi>{{ name }}</bdi> <b>{{ score }}</b>
      </li>
    </ol>
    <template v-if="last" #buttons>
      <PrintSheetsButton :mission="last.mission" />
      <AgainButton :mission="last.mission" />
    </template>
  </GroupCard>
</template>

<style scoped>
.more {
  display: inline-flex;
  align-items: center;
  margin: -0.5rem -0.3rem -0.5rem auto;
  white-space: nowrap;
  padding-block: 0.5rem;
}

.podium {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.8rem;
}

li {
  display: flex;
  gap: 0.3rem;
  min-width: 0;
  white-space: nowrap;
}

li bdi {
  overflow: hidden;
  text-overflow: ellipsis;
}

.first,
.first .muted {
  color: var(--amber);
}
</style>
