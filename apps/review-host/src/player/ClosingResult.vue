<!-- What a replay ends on: the result, or the standings at a cut. -->
<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import type { ScoreRow } from '@podbay/formats';
import { MissionBilling, MissionResult } from '@podbay/render';
import { ScoreTable } from '@podbay/render/screens';
import type { Replay } from '../replay';

defineProps<{ replay: Replay; scores: readonly ScoreRow[]; isVoid: boolean; compact: boolean }>();
defineEmits<{ again: [] }>();
</script>

<template>
  <section class="result" :class="{ compact }">
    <div v-if="compact" class="table" tabindex="0">
      <h2 class="eyebrow">
        {{ isVoid ? 'Void mission' : replay.result.isFinal ? 'Result' : 'Standings at the cut' }}
      </h2>
      <ScoreTable :scores compact />
    </div>
    <template v-else>
      <div class="middle">
        <MissionResult
          :scores
          :is-void
          :seats="replay.world.mission.seats"
          :unfinished="!replay.result.isFinal"
        />
      </div>
      <footer>
        <button type="button" class="action main" @click="$emit('again')">
          <RotateCcw />Play again
        </button>
        <MissionBilling :mission="replay.world.mission" />
      </footer>
    </template>
  </section>
</template>

<style scoped>
.result {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  padding: 0.8em 2em;
  background: rgb(8 12 17 / 80%);
  font-size: min(2.7cqh, 1.45cqw);
}

.compact {
  padding: 0.6em;
  background: rgb(8 12 17 / 88%);
  font-size: 0.85em;
}

.table {
  overflow-y: auto;
  line-height: 1.1;
}

h2 {
  padding: 0.3em 0.9em;
}

.middle {
  display: grid;
  gap: 0.6em;
  place-content: safe center;
  justify-items: center;
  overflow-y: auto;
  text-align: center;
}

footer {
  display: flex;
  gap: 1.2em;
  align-items: center;
  color: var(--muted);
}
</style>
