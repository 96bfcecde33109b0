<!-- A night's table: each flight's place, the seeds, and what broke each tie. -->
<script setup lang="ts">
import { UserCheck, UserX } from '@lucide/vue';
import { TIE_BREAK_WORDS, type League, type LeagueStanding } from '@podbay/formats';
import { computed } from 'vue';
import { useAction } from '../kit/action';
import { columnsForEach, type Column } from '../parties/columns';
import StandingsTable from '../parties/StandingsTable.vue';
import { leaguesApi } from './api';
import { isOn, ordinal } from './progress';

const { night } = defineProps<{ night: League }>();
const action = useAction();

const placeOf = (place: number | null | undefined): string | null =>
  place ? ordinal(place) : null;

const FINAL: Column<LeagueStanding> = {
  heading: 'Final',
  look: 'total',
  cellOf: ({ finalPlace }) => placeOf(finalPlace) ?? '',
};

const columns = computed((): Column<LeagueStanding>[] => [
  ...columnsForEach<LeagueStanding>('Flight', night.flightsEach, ({ flights }, index) =>
    placeOf(flights[index]?.place),
  ),
  { heading: 'Wins', cellOf: ({ wins }) => wins },
  { heading: 'Score', cellOf: ({ score }) => score },
  { heading: 'Kills', cellOf: ({ kills }) => kills },
  { heading: 'Points', cellOf: ({ points }) => points, look: 'total' },
  ...(night.final?.state === 'finished' ? [FINAL] : []),
]);

function withdraw({ pilotId, callsign }: LeagueStanding): Promise<void> {
  return action.run(() => leaguesApi.withdraw(night.id, pilotId), {
    title: `Mark ${callsign} as a no-show?`,
    consequence: night.final
      ? 'They keep their points. If they are in the final, the next seed takes their place.'
      : 'They keep their points. The heats that have not been launched are drawn again without them.',
    action: 'Mark no-show',
  });
}

function bringBack({ pilotId }: LeagueStanding): Promise<void> {
  return action.run(() => leaguesApi.enter(night.id, { pilotId }));
}
</script>

<template>
  <StandingsTable :rows="night.standings" :columns>
    <template #notes="{ row }">
      <span v-if="row.seed" class="tag tone-live">Seed {{ row.seed }}</span>
      <span v-if="row.isOut" class="tag">No-show</span>
      <span v-if="row.aheadOn" class="tie small muted"
        >ahead on {{ TIE_BREAK_WORDS[row.aheadOn] }}</span
      >
    </template>
    <template v-if="isOn(night)" #action="{ row }">
      <button
        class="button quiet icon"
        :aria-label="row.isOut ? `Bring ${row.callsign} back` : `Mark ${row.callsign} as a no-show`"
        :title="row.isOut ? 'Bring back' : 'No-show'"
        :disabled="action.busy"
        @click="row.isOut ? bringBack(row) : withdraw(row)"
      >
        <component :is="row.isOut ? UserCheck : UserX" />
      </button>
    </template>
  </StandingsTable>
</template>

<style scoped>
.tag,
.tie {
  display: inline-block;
  margin-left: 0.6rem;
  vertical-align: 0.1em;
}

.tie {
  font-family: var(--font-body);
  font-weight: 400;
}

@media print {
  .tag {
    --tone: var(--text);

    padding-block: 0;
    border: 1px solid var(--line);
    background: none;
  }
}
</style>
