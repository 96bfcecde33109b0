<!-- Takes a station out of service, for a reason. -->
<script setup lang="ts">
import { outOfServiceSchema, type Station } from '@podbay/formats';
import { ref } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import TextField from '../kit/TextField.vue';
import { stationsApi } from './api';

const { station } = defineProps<{ station: Station }>();
const emit = defineEmits<{ close: [] }>();

const reason = ref('');
const form = useForm(
  outOfServiceSchema,
  () => ({ reason: reason.value }),
  (why) => stationsApi.takeOutOfService(station.id, why).then(() => emit('close')),
);
</script>

<template>
  <FormDialog
    :title="`Take ${station.name} out of service`"
    description="Nobody is seated in it until it is put back. It stays paired."
    action="Take out of service"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField
      v-model="reason"
      label="Reason"
      placeholder="Left pedal sticks"
      hint="Its screen shows this, so customers can read it."
      :fault="form.faults.reason"
    />
  </FormDialog>
</template>
