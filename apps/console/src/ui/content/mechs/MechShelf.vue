<!-- Each mech in the round: its clips, its zones, its paints and its figures. -->
<script setup lang="ts">
import {
  CLIP_NAMES,
  itemAt,
  readVehicle,
  type Catalog,
  type ClipName,
  type ContentFiles,
} from '@podbay/formats';
import { useTurntable } from '@podbay/render/showroom';
import { computed, reactive } from 'vue';
import { fetchAsset } from '../../api/content';
import ColorField from '../../editor/ColorField.vue';
import MechPortrait from '../../editor/MechPortrait.vue';
import PanelSection from '../../kit/PanelSection.vue';
import SegmentedChoice from '../../kit/SegmentedChoice.vue';
import SelectField from '../../kit/SelectField.vue';
import { capitalised, choicesOf } from '../../kit/words';
import ExhibitPanel from '../ExhibitPanel.vue';
import MadeOf from '../MadeOf.vue';
import PlayButton from '../PlayButton.vue';
import ShelfLayout from '../ShelfLayout.vue';
import ShelfList from '../ShelfList.vue';
import { useChosen } from '../use-chosen';
import MechFigures from './MechFigures.vue';
import ZonePanel from './ZonePanel.vue';

const { files, catalog } = defineProps<{ files: ContentFiles; catalog: Catalog }>();

const HINTS = {
  mouse: 'Drag or use the arrow keys to turn it · Scroll, + or − to zoom',
  touch: 'Drag to turn it · Pinch to zoom',
};
const CLIP_CHOICES = CLIP_NAMES.map((value) => ({
  value,
  label: capitalised(value.replace(/([A-Z]).*/, ' $1')),
}));

const mechs = computed(() => catalog.vehicles.toSorted((a, b) => a.tons - b.tons));
const mech = useChosen(() => mechs.value);
const vehicle = computed(() => mech.value.name);
const tried = reactive<{ color?: string; badge?: string; patch?: string }>({});
// What has gone with its pack gives way to the default.
const paints = computed(() => ({
  color: catalog.colors.find(({ name }) => name === tried.color) ?? itemAt(catalog.colors, 0),
  badge: catalog.badges.find((name) => name === tried.badge) ?? itemAt(catalog.badges, 0),
  patch: catalog.patches.find((name) => name === tried.patch) ?? itemAt(catalog.patches, 0),
}));

const turntable = useTurntable(
  {
    content: () => files,
    vehicle: () => vehicle.value,
    paints: () => ({ ...paints.value, color: paints.value.color.hex }),
  },
  fetchAsset,
);
const { blueprint, controls, progress } = turntable;

/** For a skinned mech: which of its model's own clips this gait is played from. */
const take = computed(() => {
  const { clips, art } = blueprint.value ?? {};
  const card = art?.skin?.card;
  const clip = card?.facts.clips[clips?.[controls.clip].take?.clip ?? -1];
  return card && clip && `From the clip “${clip.name}” of ${card.file}`;
});

function play(clip: ClipName): void {
  Object.assign(controls, { clip, isPlaying: true });
}
</script>

<template>
  <ShelfLayout>
    <template #list>
      <ShelfList v-model="mech" label="Mech" :items="mechs" extension=".mod">
        <template #picture="{ item }"
          ><MechPortrait :mech="{ vehicle: item.name }" :catalog
        /></template>
        <template #note="{ item }">{{ item.tons }} tons</template>
      </ShelfList>
    </template>

    <ExhibitPanel :exhibit="turntable" :item="mech" :hints="HINTS">
      <SegmentedChoice
        class="clips"
        label="Clip"
        :model-value="controls.clip"
        :choices="CLIP_CHOICES"
        @update:model-value="play"
      />
      <PlayButton v-model="controls.isPlaying" />
      <input
        v-model.number="progress"
        type="range"
        aria-label="Place in the clip"
        max="0.99"
        step="0.01"
        @input="controls.isPlaying = false"
      />
      <p v-if="take" class="small muted take">{{ take }}</p>
    </ExhibitPanel>

    <template #aside>
      <template v-if="blueprint">
        <ZonePanel
          v-model:zone="controls.zone"
          v-model:damage="controls.damage"
          v-model:shows-solids="controls.showsSolids"
          :blueprint
        />
        <PanelSection title="Paint">
          <div class="padded paint-fields">
            <ColorField v-model="tried.color" :colors="catalog.colors" />
            <SelectField
              label="Badge"
              :model-value="paints.badge"
              :choices="choicesOf(catalog.badges)"
              @update:model-value="tried.badge = $event"
            />
            <SelectField
              label="Patch"
              :model-value="paints.patch"
              :choices="choicesOf(catalog.patches)"
              @update:model-value="tried.patch = $event"
            />
          </div>
        </PanelSection>
        <MechFigures :blueprint />
        <MadeOf :files :name="vehicle" :read="readVehicle" />
      </template>
    </template>
  </ShelfLayout>
</template>

<style scoped>
.clips {
  flex: 3 1 auto;
  overflow-x: auto;
  scrollbar-width: none;
}

input {
  flex: 1 1 5rem;
  min-width: 0;
}

.take {
  flex-basis: 100%;
  overflow-wrap: anywhere;
}

.paint-fields {
  display: grid;
  grid-template-columns: 4rem 1fr 1fr;
  gap: 0.5rem;
  padding-block: 0.8rem 1rem;
}
</style>
