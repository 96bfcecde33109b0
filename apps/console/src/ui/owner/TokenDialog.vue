<!-- Makes an API token. -->
<script setup lang="ts">
import { tokenInputSchema, type NewToken, type TokenInput } from '@podbay/formats';
import { reactive } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import TextField from '../kit/TextField.vue';
import { ownerApi } from './api';
import RoleField from './RoleField.vue';

const emit = defineEmits<{ made: [token: NewToken]; close: [] }>();

const values = reactive<TokenInput>({ name: '', role: 'operator' });
const form = useForm(
  tokenInputSchema,
  () => values,
  async (input) => {
    emit('made', await ownerApi.makeToken(input));
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    title="New API token"
    description="Name it for what will use it. The log puts what it does under that name."
    action="Make token"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField v-model="values.name" label="Name" :fault="form.faults.name" />
    <RoleField v-model="values.role" />
  </FormDialog>
</template>
