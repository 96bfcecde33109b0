<!-- Today's leaders, and the table of each league night. -->
<script setup lang="ts">
import type { Board } from '@podbay/formats';
import BoardCard from './BoardCard.vue';
import BoardPanel from './BoardPanel.vue';
import PanelNote from './PanelNote.vue';
import PlacingRow from './PlacingRow.vue';
import { tablesOf } from './tables';

defineProps<{ board: Board }>();
</script>

<template>
  <BoardPanel
    class="standings"
    title="Standings"
    :cards="tablesOf(board)"
    :key-of="(table) => table.key"
    :rows-of="(table) => table.rows"
    :extra-width="1.2"
  >
    <template #default="{ card: table, rows }">
      <BoardCard :name="table.name" :detail="table.detail">
        <PlacingRow v-for="(row, index) in rows" :key="index" v-bind="row" />
      </BoardCard>
    </template>
    <template #empty>
      <PanelNote heading="First place is open">Fly today, and your callsign goes here.</PanelNote>
    </template>
  </BoardPanel>
</template>

<style scoped>
.standings {
  --tone: var(--green);
}
</style>
