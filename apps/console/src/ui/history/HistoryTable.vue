<!-- One page of results. A whole row leads to its mission. -->
<script setup lang="ts">
import { formatClock, type MissionView } from '@podbay/formats';
import { RouterLink } from 'vue-router';
import SendToReview from '../debrief/SendToReview.vue';
import { useVenueTime } from '../kit/venue-time';
import MissionTitle from '../missions/MissionTitle.vue';
import TeamTotals from '../missions/TeamTotals.vue';
import CrewLine from '../missions/CrewLine.vue';
import { outcomeOf } from '../missions/mission-status';

defineProps<{ missions: MissionView[] }>();

const SCORES_SHOWN = 3;

const { formatInstant } = useVenueTime();
</script>

<template>
  <div class="table-scroll">
    <table class="table" aria-label="Missions">
      <thead>
        <tr class="eyebrow">
          <th scope="col">Mission</th>
          <th scope="col">Map</th>
          <th scope="col">Best scores</th>
          <th scope="col" class="numeric">Flown</th>
          <th scope="col" class="numeric">Outcome</th>
          <th scope="col"><span class="visually-hidden">Review</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="mission in missions" :key="mission.id">
          <td class="which">
            <RouterLink :to="`/history/${mission.id}`">Mission {{ mission.id }}</RouterLink>
            <p v-if="mission.title" class="group small">
              <bdi>{{ mission.title }}</bdi>
            </p>
            <p class="muted small">{{ formatInstant(mission.endedAt ?? mission.createdAt) }}</p>
          </td>
          <td><MissionTitle :mission="mission" /></td>
          <td>
            <TeamTotals v-if="mission.scores.some(({ team }) => team)" :scores="mission.scores" />
            <ol v-else-if="mission.scores.length > 0" class="podium">
              <li
                v-for="row in mission.scores.slice(0, SCORES_SHOWN)"
                :key="row.name"
                :class="{ first: row.rank === 1 }"
                :style="{ borderColor: row.color }"
              >
                <bdi>{{ row.name }}</bdi> <b>{{ row.score }}</b>
              </li>
              <li v-if="mission.scores.length > SCORES_SHOWN" class="more muted">
                +{{ mission.scores.length - SCORES_SHOWN }} more
              </li>
            </ol>
            <CrewLine v-else :hosts="mission.hosts" />
          </td>
          <td class="numeric">
            {{ mission.durationSeconds === null ? '–' : formatClock(mission.durationSeconds) }}
          </td>
          <td class="numeric">
            <span :class="['tag', `tone-${outcomeOf(mission).tone}`]">
              {{ outcomeOf(mission).label }}
            </span>
          </td>
          <td class="send">
            <SendToReview v-if="mission.state === 'finished'" :spool="mission.id" compact />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
tbody tr {
  position: relative;
}

.table td.send {
  width: 0;
  padding-inline: 0 0.5rem;
}

.which {
  white-space: nowrap;
}

.group {
  max-width: 14rem;
  overflow: hidden;
  text-overflow: ellipsis;
}

a {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
  text-decoration: none;
}

a::after {
  position: absolute;
  inset: 0;
  content: '';
}

.podium {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 1.1rem;
  font-family: var(--font-display);
  font-weight: 500;
  line-height: 1.15;
}

.podium li:not(.more) {
  padding-left: 0.5rem;
  border-left: 3px solid;
}

.first b {
  color: var(--amber);
}
</style>
