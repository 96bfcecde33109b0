<!-- What a night needs of the operator now, with the button for it. At the end, its champion. -->
<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import type { League, LeagueSnag } from '@podbay/formats';
import { computed } from 'vue';
import { useAction } from '../kit/action';
import NoticeBox from '../kit/NoticeBox.vue';
import type { Tone } from '../kit/tone';
import { leaguesApi } from './api';
import { isSettled } from './progress';

interface Step extends LeagueSnag {
  tone: Tone;
  label: string;
}

const REMEDIES = { replan: leaguesApi.replan, final: leaguesApi.seedFinal };

const { night } = defineProps<{ night: League }>();
const action = useAction();

const step = computed((): Step | undefined => {
  const { snag, isClosed, stage, final } = night;
  if (snag)
    return { ...snag, tone: 'busy', label: snag.remedy === 'final' ? 'Re-seed final' : 'Re-plan' };
  if (isSettled(night)) return undefined;
  if (isClosed)
    return {
      message: 'This night was ended early.',
      remedy: 'replan',
      tone: 'idle',
      label: 'Take it up again',
    };
  if (stage !== 'final' || final) return undefined;
  return { message: 'The heats are over.', remedy: 'final', tone: 'good', label: 'Queue final' };
});

function take({ remedy }: Step): Promise<void> {
  return action.run(() => REMEDIES[remedy](night.id));
}
</script>

<template>
  <NoticeBox v-if="step" :tone="step.tone" role="status">
    {{ step.message }}
    <template #action>
      <button class="button primary" :disabled="action.busy" @click="take(step)">
        {{ step.label }}
      </button>
    </template>
  </NoticeBox>
  <div v-else-if="night.champion" class="panel padded champion">
    <Trophy />
    <p class="eyebrow">Champion</p>
    <p class="name">
      <bdi>{{ night.champion }}</bdi>
    </p>
  </div>
</template>

<style scoped>
.champion {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  column-gap: var(--gap);
  align-items: center;
  border-left: 4px solid var(--amber);
  background: linear-gradient(
    90deg,
    color-mix(in srgb, var(--amber) 14%, var(--panel)),
    var(--panel) 60%
  );
}

.lucide {
  grid-row: span 2;
  color: var(--amber);
  font-size: 2.8rem;
}

.name {
  font-family: var(--font-display);
  font-size: 2.4rem;
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
</style>
