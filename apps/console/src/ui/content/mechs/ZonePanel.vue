<!-- A mech's damage zones. The one that is picked is lit, can be damaged, and says what it takes. -->
<script setup lang="ts">
import { DAMAGE_TYPES } from '@podbay/formats';
import type { Blueprint } from '@podbay/sim';
import { computed } from 'vue';
import PanelSection from '../../kit/PanelSection.vue';
import { capitalised, counted } from '../../kit/words';
import FigureList from '../FigureList.vue';
import PickChip from '../PickChip.vue';

const { blueprint } = defineProps<{ blueprint: Blueprint }>();
const zone = defineModel<number | null>('zone', { required: true });
const damage = defineModel<number>('damage', { required: true });
const showsSolids = defineModel<boolean>('showsSolids', { required: true });

const picked = computed(() => {
  const { title, vital, leg, scales } = blueprint.zones[zone.value ?? -1] ?? {};
  if (!scales) return undefined;
  const solids = blueprint.hitSolids.filter((solid) => solid.zone === zone.value).length;
  const stake = vital
    ? ' Losing it kills the mech.'
    : leg
      ? ' The mech limps when it is half gone, and falls without it.'
      : '';
  // A leg takes half of what hits it.
  const toDestroy = (scale: number): string =>
    scale > 0 ? String(Math.round((leg ? 2 : 1) / scale)) : 'Immune';
  const amounts = DAMAGE_TYPES.map((type) => [capitalised(type), toDestroy(scales[type])] as const);
  const isUniform = scales.laser > 0 && new Set(Object.values(scales)).size === 1;
  const takes = isUniform ? `${toDestroy(scales.laser)} damage of any kind.` : 'this much damage:';
  return {
    summary: `${title} has ${solids > 0 ? counted(solids, 'solid') : 'no solid to aim at'}.${stake} It takes ${takes}`,
    figures: isUniform ? undefined : Object.fromEntries(amounts),
  };
});
</script>

<template>
  <PanelSection title="Zones">
    <template #tools>
      <label class="row"><input v-model="showsSolids" type="checkbox" />All solids</label>
    </template>
    <div class="stack padded">
      <div class="row chips">
        <PickChip
          v-for="({ name, title }, index) in blueprint.zones"
          :key="name"
          :is-picked="zone === index"
          @click="zone = zone === index ? null : index"
        >
          {{ title }}
        </PickChip>
      </div>
      <template v-if="picked">
        <p class="small muted" role="status">{{ picked.summary }}</p>
        <FigureList v-if="picked.figures" :figures="picked.figures" />
        <label class="row">
          <span class="eyebrow">Damage it</span>
          <input v-model.number="damage" type="range" max="1" step="0.05" />
        </label>
      </template>
    </div>
  </PanelSection>
</template>

<style scoped>
.stack {
  gap: 0.7rem;
  padding-block: 0.9rem;
}

.chips {
  gap: 0.3rem;
}

[type='range'] {
  flex: 1;
}
</style>
