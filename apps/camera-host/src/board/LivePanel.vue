<!-- The scores of each mission in flight, and then its result. -->
<script setup lang="ts">
import type { AiredMission } from '@podbay/formats';
import { FittedName } from '@podbay/render/screens';
import BoardCard from './BoardCard.vue';
import BoardPanel from './BoardPanel.vue';
import CardFigure from './CardFigure.vue';
import MissionClock from './MissionClock.vue';
import PlacingRow from './PlacingRow.vue';

defineProps<{ live: readonly AiredMission[]; isStale: boolean }>();

/** Not “Final”, which on a league night is a mission. */
const STAGE_WORDS = { launching: 'Launching', paused: 'Paused', final: 'Result', void: 'Void' };

function detailOf({ title, bayName, billing }: AiredMission): string {
  return title === null ? billing : `${bayName} · ${billing}`;
}
</script>

<template>
  <BoardPanel
    v-slot="{ card: mission, rows }"
    class="live"
    title="Live scores"
    :cards="live"
    :key-of="(mission) => mission.missionId"
    :rows-of="(mission) => mission.pilots"
  >
    <BoardCard
      :class="mission.stage"
      :name="mission.title ?? mission.bayName"
      :detail="detailOf(mission)"
      :is-lit="mission.stage === 'final'"
    >
      <template v-if="mission.teams.length > 0" #detail>
        <ul class="teams" aria-label="Teams">
          <li v-if="mission.title !== null"><FittedName :name="mission.bayName" /></li>
          <li v-for="{ team, score, color } in mission.teams" :key="team" class="team">
            <i :style="{ background: color }" />
            <FittedName :name="`${team} ${score}`" />
          </li>
        </ul>
      </template>
      <template #figure>
        <CardFigure v-if="mission.stage === 'running'">
          <MissionClock :seconds="mission.remainingSeconds ?? 0" :is-running="!isStale" />
        </CardFigure>
        <CardFigure v-else>{{ STAGE_WORDS[mission.stage] }}</CardFigure>
      </template>
      <PlacingRow
        v-for="{ callsign, rank, score, color, isBot } in rows"
        :key="callsign"
        :rank="mission.stage === 'void' ? null : rank"
        :callsign
        :points="score"
        :color
        :note="isBot ? 'bot' : undefined"
      />
    </BoardCard>
  </BoardPanel>
</template>

<style scoped>
.live {
  --tone: var(--cyan);
}

.final {
  --tone: var(--green);
}

.paused,
.void {
  --tone: var(--muted);
}

.teams,
.teams li {
  display: flex;
  gap: 0.9em;
  align-items: center;
  min-width: 0;
  margin: 0;
  padding: 0;
}

.teams .team {
  gap: 0.35em;
  color: var(--text);
  font-weight: 700;
  text-transform: uppercase;
}

i {
  flex: none;
  width: 0.7em;
  height: 0.7em;
  transform: skewX(-14deg);
}
</style>
