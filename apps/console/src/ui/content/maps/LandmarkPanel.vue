<!-- A map's landmarks, kind by kind: switch each kind's marks, and pick one to go there. -->
<script setup lang="ts">
import {
  LANDMARK_COLORS,
  LANDMARK_KINDS,
  type FlyOver,
  type LandmarkKind,
} from '@podbay/render/showroom';
import { computed } from 'vue';
import PanelSection from '../../kit/PanelSection.vue';
import FoldedRows from '../FoldedRows.vue';
import PickChip from '../PickChip.vue';

const { flyOver } = defineProps<{ flyOver: FlyOver }>();

const TITLES: Record<LandmarkKind, string> = {
  objective: 'Hill and beacon',
  dropZone: 'Drop zones',
  camera: 'Trackside cameras',
  solid: 'Solids',
};

const { controls, landmarks, chosen } = flyOver;
const groups = computed(() =>
  LANDMARK_KINDS.map((kind) => ({
    kind,
    members: landmarks.value.filter((each) => each.kind === kind),
  })),
);
</script>

<template>
  <PanelSection title="Landmarks">
    <div
      v-for="{ kind, members } in groups"
      :key="kind"
      class="group"
      :style="{ '--mark': LANDMARK_COLORS[kind] }"
    >
      <FoldedRows :open="kind === 'objective' || kind === 'dropZone'">
        <template #summary>
          <b>{{ TITLES[kind] }}</b><span class="muted small">{{ members.length }}</span>
        </template>
        <div class="row chips">
          <PickChip
            v-for="landmark in members"
            :key="landmark.id"
            :is-picked="landmark === chosen"
            @click="flyOver.goTo(landmark)"
          >
            {{ landmark.name }}
          </PickChip>
          <p v-if="members.length === 0" class="small muted">This map has none.</p>
        </div>
      </FoldedRows>
      <label class="switch">
        <input
          v-model="controls.shown[kind]"
          type="checkbox"
          :aria-label="`Show ${TITLES[kind].toLowerCase()}`"
        />
      </label>
    </div>
  </PanelSection>
</template>

<style scoped>
.group {
  position: relative;

  & + & {
    border-top: 1px solid var(--line);
  }
}

b {
  font-family: var(--font-display);
}

.switch {
  position: absolute;
  inset: 0 0.5rem auto auto;
  display: grid;
  place-items: center;
  width: var(--control-height);
  height: var(--control-height);
  cursor: pointer;

  input {
    accent-color: var(--mark);
  }
}

.chips {
  gap: 0.3rem;
  max-height: 16rem;
  padding: 0.25rem var(--gap) 0.9rem;
  overflow-y: auto;
  scrollbar-width: thin;
}
</style>
