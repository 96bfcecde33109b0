<!-- Gives someone another password. -->
<script setup lang="ts">
import { passwordResetSchema, type StaffMember } from '@podbay/formats';
import { reactive } from 'vue';
import NewPasswordField from '../access/NewPasswordField.vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import { toast } from '../kit/toasts';
import { ownerApi } from './api';

const { member } = defineProps<{ member: StaffMember }>();
const emit = defineEmits<{ close: [] }>();

const values = reactive({ password: '' });
const form = useForm(
  passwordResetSchema,
  () => values,
  async (reset) => {
    await ownerApi.resetPassword(member.id, reset);
    toast('good', `${member.name} has a new password.`);
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    :title="`Reset the password of ${member.name}`"
    description="They are signed out at once, on every screen. They can then choose their own in Settings."
    action="Reset password"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <NewPasswordField
      v-model="values.password"
      label="New password"
      :fault="form.faults.password"
    />
  </FormDialog>
</template>
