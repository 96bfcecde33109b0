<!-- Adds a bay. -->
<script setup lang="ts">
import { bayInputSchema } from '@podbay/formats';
import { ref } from 'vue';
import { api } from '../api/routes';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import TextField from '../kit/TextField.vue';

const emit = defineEmits<{ close: [] }>();

const name = ref('');
const form = useForm(
  bayInputSchema,
  () => ({ name: name.value }),
  (bay) => api.addBay(bay).then(() => emit('close')),
);
</script>

<template>
  <FormDialog
    title="New bay"
    description="A bay is a group of stations that fly together. Bays run missions side by side."
    action="Save bay"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField v-model="name" label="Name" :fault="form.faults.name" />
  </FormDialog>
</template>
