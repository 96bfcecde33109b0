<!-- What the group flies and where, with the keys that change it. -->
<script setup lang="ts">
import type { Catalog, MissionSettings, Opening } from '@podbay/formats';
import SelectField from '../kit/SelectField.vue';
import { titledChoices } from '../kit/words';
import { usePresets } from './api';
import { draft } from './draft';
import { STEP_KEYS, stepByKey } from './keys';
import OpeningChoice from './OpeningChoice.vue';
import PresetPicker from './PresetPicker.vue';
import { fillChoices } from './presets';
import { stepped } from './seats';
import type { CheckIn } from './use-check-in';

const { group, openings } = defineProps<{
  group: CheckIn;
  catalog: Catalog;
  openings: Opening[];
}>();

const { data: presets } = usePresets();

function change(changes: Partial<MissionSettings>): void {
  draft.changes = { ...draft.changes, ...changes };
}

function pickPreset(id: number | undefined): void {
  draft.presetId = id;
  draft.changes = {};
}

function onKey(event: KeyboardEvent): void {
  const { preset, settings, opening } = group;
  if (!preset || !settings || !opening) return;
  const presetIds = (presets.value ?? [preset]).map(({ id }) => id);
  const fills = fillChoices(settings.fillTo).map(({ value }) => value);
  stepByKey(event, {
    preset: (step) => pickPreset(stepped(presetIds, preset.id, step)),
    bots: (step) => change({ fillTo: stepped(fills, settings.fillTo, step) }),
    bay: (step) => (draft.openingName = stepped(openings, opening, step).name),
  });
}

defineExpose({ onKey });
</script>

<template>
  <section class="panel padded stack" aria-label="Mission">
    <div class="keyed">
      <kbd>{{ STEP_KEYS.preset }}</kbd>
      <PresetPicker
        :model-value="draft.presetId"
        :changes="draft.changes"
        @update:model-value="pickPreset"
      />
    </div>
    <div v-if="group.settings" class="pair">
      <SelectField
        label="Map"
        :model-value="group.settings.map"
        :choices="titledChoices(catalog.maps)"
        @update:model-value="change({ map: $event })"
      />
      <div class="keyed">
        <kbd>{{ STEP_KEYS.bots }}</kbd>
        <SelectField
          label="Bots"
          :model-value="group.settings.fillTo"
          :choices="fillChoices(group.settings.fillTo)"
          @update:model-value="change({ fillTo: $event })"
        />
      </div>
    </div>
    <div v-if="group.opening" class="keyed">
      <kbd v-if="openings.length > 1">{{ STEP_KEYS.bay }}</kbd>
      <p class="eyebrow">Bay and start</p>
      <OpeningChoice
        :model-value="group.opening.name"
        :openings
        @update:model-value="draft.openingName = $event"
      />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6rem;
}

.keyed {
  position: relative;
}

kbd {
  position: absolute;
  top: -0.2rem;
  right: 0;
  font-size: 0.65rem;
}

.eyebrow {
  margin-bottom: 0.3rem;
  font-size: 0.75rem;
  letter-spacing: 0.12em;
}
</style>
