<!-- Adds an account, or changes one's name and role. -->
<script setup lang="ts">
import { staffChangeSchema, staffInputSchema, type StaffMember } from '@podbay/formats';
import { reactive, ref } from 'vue';
import NewPasswordField from '../access/NewPasswordField.vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import TextField from '../kit/TextField.vue';
import { ownerApi } from './api';
import RoleField from './RoleField.vue';

const { member } = defineProps<{ member?: StaffMember }>();
const emit = defineEmits<{ close: [] }>();

const values = reactive({ name: member?.name ?? '', role: member?.role ?? 'operator' });
const password = ref('');
const close = (): void => emit('close');
const form = member
  ? useForm(
      staffChangeSchema,
      () => values,
      (change) => ownerApi.changeStaff(member.id, change).then(close),
    )
  : useForm(
      staffInputSchema,
      () => ({ ...values, password: password.value }),
      (input) => ownerApi.addStaff(input).then(close),
    );
</script>

<template>
  <FormDialog
    :title="member ? 'Edit account' : 'New account'"
    description="They sign in with this name, and the log knows them by it."
    action="Save account"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="close"
  >
    <TextField v-model="values.name" label="Name" :fault="form.faults.name" />
    <RoleField v-model="values.role" />
    <NewPasswordField
      v-if="!member"
      v-model="password"
      label="Password"
      :fault="form.faults.password"
    />
  </FormDialog>
</template>
