<!-- Makes a preset, or changes or deletes one. -->
<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import {
  LEVELS,
  presetInputSchema,
  type Egg,
  type MissionSettings,
  type Preset,
} from '@podbay/formats';
import { reactive, ref } from 'vue';
import { useCatalog } from '../api/queries';
import MissionFields from '../editor/MissionFields.vue';
import { useAction } from '../kit/action';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { choicesOf } from '../kit/words';
import { checkInApi, refreshPresets } from './api';
import { fillChoices } from './presets';

const { preset, settings } = defineProps<{ preset?: Preset; settings: MissionSettings }>();
const emit = defineEmits<{ saved: [id: number]; close: [] }>();

const { data: catalog } = useCatalog();
const egg = ref<Egg>({ ...settings, hosts: [], extras: [] });
const values = reactive({
  name: preset?.name ?? '',
  fillTo: settings.fillTo,
  botSkill: settings.botSkill,
  rated: settings.rated ? 'yes' : 'no',
});

const form = useForm(
  presetInputSchema,
  () => ({
    name: values.name,
    settings: { ...egg.value, ...values, rated: values.rated === 'yes' },
  }),
  async (input) => {
    const { id } = await (preset
      ? checkInApi.changePreset(preset.id, input)
      : checkInApi.addPreset(input));
    await refreshPresets();
    emit('saved', id);
    emit('close');
  },
);

const deleting = useAction();

function remove({ id, name }: Preset): Promise<void> {
  const consequence = 'Missions that were made from it stay as they are.';
  return deleting.run(
    async () => {
      await checkInApi.deletePreset(id);
      await refreshPresets();
      emit('close');
    },
    { title: `Delete ${name}?`, consequence, action: 'Delete preset' },
  );
}
</script>

<template>
  <FormDialog
    :title="preset ? 'Edit preset' : 'New preset'"
    description="Everything about a mission but who flies it."
    action="Save preset"
    :refusal="form.faults.settings ?? form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <div class="preset-fields">
      <TextField v-model="values.name" label="Name" :fault="form.faults.name" />
      <SelectField v-model="values.fillTo" label="Bots" :choices="fillChoices(values.fillTo)" />
      <SelectField v-model="values.botSkill" label="Bots' skill" :choices="choicesOf(LEVELS)" />
    </div>
    <MissionFields v-if="catalog" v-model="egg" class="mission" :catalog>
      <SelectField v-model="values.rated" label="Rated" :choices="choicesOf(['yes', 'no'])" />
    </MissionFields>
    <button v-if="preset" type="button" class="button danger delete" @click="remove(preset)">
      <Trash2 />Delete
    </button>
  </FormDialog>
</template>

<style scoped>
:global(.dialog:has(.preset-fields)) {
  position: relative;
  width: min(100%, 52rem);
}

.preset-fields {
  display: grid;
  grid-template-columns: 2fr 1fr 1fr;
  gap: 1rem;
}

.mission {
  padding: 0;
}

.delete {
  position: absolute;
  bottom: 1.75rem;
}
</style>
