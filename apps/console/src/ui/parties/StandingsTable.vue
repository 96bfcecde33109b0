<!-- The standings of a party or a league night, for the screen and for paper. -->
<script setup lang="ts" generic="Row extends Pick<PartyStanding, 'pilotId' | 'callsign' | 'rank'>">
import type { PartyStanding } from '@podbay/formats';
import type { Column } from './columns';

defineProps<{ rows: Row[]; columns: Column<Row>[] }>();
defineSlots<{
  notes?: (props: { row: Row }) => unknown;
  action?: (props: { row: Row }) => unknown;
}>();
</script>

<template>
  <div class="table-scroll" tabindex="0" role="group" aria-label="Combined standings">
    <table class="table" aria-label="Standings">
      <thead class="eyebrow">
        <tr>
          <th scope="col" class="numeric rank">#</th>
          <th scope="col">Pilot</th>
          <th v-for="{ heading, title } in columns" :key="heading" scope="col" class="numeric">
            <abbr v-if="title" :title>{{ heading }}</abbr>
            <template v-else>{{ heading }}</template>
          </th>
          <td v-if="$slots.action" class="screen" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.pilotId" :class="{ first: row.rank === 1 }">
          <td class="numeric rank">{{ row.rank ?? '–' }}</td>
          <th scope="row">
            <bdi>{{ row.callsign }}</bdi>
            <slot name="notes" :row />
          </th>
          <td v-for="column in columns" :key="column.heading" :class="['numeric', column.look]">
            {{ column.cellOf(row) ?? '–' }}
          </td>
          <td v-if="$slots.action" class="screen actions"><slot name="action" :row /></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
abbr {
  text-decoration: none;
}

tbody th {
  min-width: 6em;
}

.rank {
  width: 3rem;
}

.table td.actions {
  width: 0;
  padding: 0 0.4rem 0 0;
}

tbody .rank,
.total {
  font-family: var(--font-display);
  font-size: 1.05rem;
  font-weight: 700;
}

.first :is(.rank, .total) {
  color: var(--amber);
}

@media print {
  .table-scroll {
    overflow: visible;
  }

  .table :is(th, td) {
    padding: 0.3rem 0.35rem;
  }

  .table .rank {
    padding-right: 1rem;
  }

  tr {
    break-inside: avoid;
  }
}
</style>
