<!-- Changes the password of whoever is signed in. -->
<script setup lang="ts">
import { passwordChangeSchema } from '@podbay/formats';
import { reactive } from 'vue';
import NewPasswordField from '../access/NewPasswordField.vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';
import { changePassword } from './api';

const emit = defineEmits<{ close: [] }>();

const values = reactive({ current: '', password: '' });
const form = useForm(
  passwordChangeSchema,
  () => values,
  async (change) => {
    await changePassword(change);
    toast('good', 'Password changed.');
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    title="Change your password"
    description="You stay signed in here, and are signed out on every other screen."
    action="Save password"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField
      v-model="values.current"
      label="Current password"
      type="password"
      autocomplete="current-password"
      :fault="form.faults.current"
    />
    <NewPasswordField
      v-model="values.password"
      label="New password"
      :fault="form.faults.password"
    />
  </FormDialog>
</template>
