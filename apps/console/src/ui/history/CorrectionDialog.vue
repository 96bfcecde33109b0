<!-- Adds points to one pilot's score, or takes them away, and shows what that comes to. -->
<script setup lang="ts">
import { correctionInputSchema, type MissionView } from '@podbay/formats';
import { computed, reactive } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { resultsApi } from './api';

const { mission } = defineProps<{ mission: MissionView }>();
const emit = defineEmits<{ close: [] }>();

const fields = reactive({ callsign: mission.scores[0]?.name ?? '', points: '', reason: '' });
const pilots = computed(() =>
  mission.scores.map(({ name, score }) => ({ value: name, label: `${name} (${score})` })),
);
const outcome = computed(() => {
  const row = mission.scores.find(({ name }) => name === fields.callsign);
  const points = Number(fields.points);
  return row && points
    ? `${row.score} becomes ${row.score + points}.`
    : 'A minus sign takes points away.';
});
const form = useForm(
  correctionInputSchema,
  () => fields,
  (correction) => resultsApi.correct(mission.id, correction).then(() => emit('close')),
);
</script>

<template>
  <FormDialog
    title="Correct a score"
    description="The ranks follow, and the score sheet gives the reason. It can be undone."
    action="Correct score"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <SelectField v-model="fields.callsign" label="Pilot" :choices="pilots" />
    <TextField
      v-model="fields.points"
      label="Points to add"
      type="number"
      :hint="outcome"
      :fault="form.faults.points"
    />
    <TextField v-model="fields.reason" label="Reason" :fault="form.faults.reason" />
  </FormDialog>
</template>
