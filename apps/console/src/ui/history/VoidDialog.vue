<!-- Voids a mission, with the reason. -->
<script setup lang="ts">
import { voidInputSchema } from '@podbay/formats';
import { ref } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import TextField from '../kit/TextField.vue';
import { resultsApi } from './api';

const { id } = defineProps<{ id: number }>();
const emit = defineEmits<{ close: [] }>();

const reason = ref('');
const form = useForm(
  voidInputSchema,
  () => ({ reason: reason.value }),
  (input) => resultsApi.makeVoid(id, input).then(() => emit('close')),
);
</script>

<template>
  <FormDialog
    :title="`Void mission ${id}`"
    description="It will count in no standings or report. Its spool is kept, and it can be undone."
    action="Void mission"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField v-model="reason" label="Reason" :fault="form.faults.reason" />
  </FormDialog>
</template>
