<!-- Adds a pilot to the roster, or changes one. -->
<script setup lang="ts">
import { LEVELS, pilotInputSchema, type Pilot } from '@podbay/formats';
import { reactive } from 'vue';
import { useCatalog } from '../api/queries';
import { api } from '../api/routes';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { choicesOf, titledChoices } from '../kit/words';
import { refreshRoster } from './roster';

const { pilot } = defineProps<{ pilot?: Pilot }>();
const emit = defineEmits<{ close: [] }>();

const { data: catalog } = useCatalog();
const values = reactive({
  callsign: pilot?.callsign ?? '',
  name: pilot?.name ?? '',
  email: pilot?.email ?? '',
  experience: pilot?.experience ?? undefined,
  vehicle: pilot?.vehicle ?? undefined,
});
const form = useForm(
  pilotInputSchema,
  // Null, unlike a key left out, clears what was there.
  () => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, value ?? null])),
  async (input) => {
    await (pilot ? api.changePilot(pilot.id, input) : api.addPilot(input));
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
    <TextField v-model="values.callsign" label="Callsign" :fault="form.faults.callsign" />
    <div class="fields">
      <TextField v-model="values.name" label="Name" :fault="form.faults.name" />
      <TextField
        v-model="values.email"
        label="Email"
        inputmode="email"
        :fault="form.faults.email"
      />
      <SelectField
        v-model="values.experience"
        label="Experience"
        blank="Not set"
        :choices="choicesOf(LEVELS)"
      />
      <SelectField
        v-model="values.vehicle"
        label="Mech"
        blank="Not set"
        :choices="titledChoices(catalog?.vehicles ?? [])"
      />
    </div>
  </FormDialog>
</template>
