<!-- Picks a preset by its id, and leads to changing it or making another. -->
<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue';
import type { MissionSettings } from '@podbay/formats';
import { computed, ref } from 'vue';
import SelectField from '../kit/SelectField.vue';
import { useTitles } from '../missions/titles';
import { usePresets } from './api';
import PresetDialog from './PresetDialog.vue';
import { describeSettings, usePreset } from './presets';

const { changes } = defineProps<{
  /** What is to differ from the preset. A new one starts from the result. */
  changes?: Partial<MissionSettings>;
}>();
const presetId = defineModel<number | undefined>({ required: true });

const titleOf = useTitles();
const { data: presets, error } = usePresets();
const preset = usePreset(() => presetId.value);
const choices = computed(() => presets.value?.map(({ id, name }) => ({ value: id, label: name })));
const settings = computed(() => preset.value && { ...preset.value.settings, ...changes });
const dialog = ref<'new' | 'edit'>();
</script>

<template>
  <div class="picker">
    <SelectField
      label="Preset"
      :model-value="preset?.id"
      :choices="choices ?? []"
      :fault="error?.message"
      @update:model-value="presetId = $event"
    />
    <button type="button" class="button icon" aria-label="Edit preset" @click="dialog = 'edit'">
      <Pencil />
    </button>
    <button type="button" class="button icon" aria-label="New preset" @click="dialog = 'new'">
      <Plus />
    </button>
    <template v-if="preset && settings">
      <p class="small muted" aria-live="polite">{{ describeSettings(settings, titleOf) }}</p>
      <PresetDialog
        v-if="dialog"
        :preset="dialog === 'edit' ? preset : undefined"
        :settings="dialog === 'edit' ? preset.settings : settings"
        @saved="presetId = $event"
        @close="dialog = undefined"
      />
    </template>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  gap: 0.35rem;
  align-items: end;
}

p {
  grid-column: 1 / -1;
}
</style>
