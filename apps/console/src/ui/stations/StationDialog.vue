<!-- Changes a station's name, address, default role or bay, and whether it prints. -->
<script setup lang="ts">
import { stationChangeSchema, type Station } from '@podbay/formats';
import { reactive } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import type { Choice } from '../kit/words';
import { stationsApi } from './api';
import { ROLE_CHOICES } from './roles';

const { station } = defineProps<{ station: Station; bays: Choice<number>[] }>();
const emit = defineEmits<{ close: [] }>();

const values = reactive({ ...station });
const form = useForm(
  stationChangeSchema,
  () => values,
  (change) => stationsApi.change(station.id, change).then(() => emit('close')),
);
</script>

<template>
  <FormDialog
    title="Edit station"
    description="Between missions, saving puts it in its default role. Each egg has the last word."
    action="Save station"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField v-model="values.name" label="Name" :fault="form.faults.name" />
    <div class="fields">
      <SelectField v-model="values.defaultRole" label="Default role" :choices="ROLE_CHOICES" />
      <SelectField v-model="values.bayId" label="Bay" :choices="bays" />
    </div>
    <TextField
      v-model="values.address"
      label="Address"
      hint="What eggs call this station. Nothing connects to it."
      :fault="form.faults.address"
    />
    <div>
      <label class="row">
        <input v-model="values.isPrinter" type="checkbox" aria-describedby="printer-hint" />
        Prints the score sheets
      </label>
      <p id="printer-hint" class="muted small">
        As each mission ends, on its PC's default printer. It must be running in the kiosk.
      </p>
    </div>
  </FormDialog>
</template>
