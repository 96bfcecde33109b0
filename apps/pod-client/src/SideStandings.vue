<!-- Beside the score: lives left, the teams' scores, and who has the hill or the beacon. -->
<script setup lang="ts">
import { TeamScores, type Contest } from '@podbay/render';

defineProps<{ contest: Contest; lives: number | null; team: string | null }>();
</script>

<template>
  <div class="standings">
    <TeamScores :teams="contest.teams" class="totals" />
    <p v-if="team !== null">
      You fly for <bdi class="team">{{ team }}</bdi>
    </p>
    <p v-if="contest.hold" role="status" :style="{ '--paint': contest.hold.color ?? undefined }">
      {{ contest.hold.news }}
    </p>
    <p v-if="lives !== null" :class="{ last: lives === 1 }">
      {{ lives === 1 ? 'Last life' : `${lives} lives` }}
    </p>
  </div>
</template>

<style scoped>
.standings {
  position: absolute;
  top: 4em;
  right: max(1.6em, var(--overhead) * var(--unit) + 1em, 50% - 40em);
  display: grid;
  gap: 0.3em;
  justify-items: end;
  max-width: 18em;
  font-size: 0.9em;
  font-weight: 500;
}

.standings .totals {
  justify-content: end;
}

p {
  padding: 0.1em 0.7em;
  border-left: 0.3em solid var(--paint, var(--muted));
  background: rgb(16 23 31 / 88%);
}

.team {
  text-transform: uppercase;
}

.last {
  --paint: var(--red);

  color: var(--red);
}
</style>
