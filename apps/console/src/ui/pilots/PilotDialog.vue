<!-- Adds a pilot to the roster, or changes one. -->
<script setup lang="ts">
import { pilotInputSchema, type Pilot } from '@podbay/formats';
import { ref } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import { pilotsApi } from './api';
import { valuesOf } from './pilot-values';
import PilotFields from './PilotFields.vue';
import { refreshRoster } from './roster';

const { pilot } = defineProps<{ pilot?: Pilot }>();
const emit = defineEmits<{ close: [] }>();

const values = ref(valuesOf(pilot));
const form = useForm(
  pilotInputSchema,
  () => values.value,
  async (input) => {
    await (pilot ? pilotsApi.change(pilot.id, input) : pilotsApi.add(input));
    await refreshRoster();
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    :title="pilot ? 'Edit pilot' : 'New pilot'"
    description="Only the callsign is needed. It is what everyone sees."
    action="Save pilot"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <PilotFields v-model="values" :faults="form.faults" />
  </FormDialog>
</template>
