<!-- Chooses a role, and says what it may do. -->
<script setup lang="ts">
import { STAFF_ROLES, type StaffRole } from '@podbay/formats';
import SelectField from '../kit/SelectField.vue';
import { choicesOf } from '../kit/words';

const POWERS: Record<StaffRole, string> = {
  operator: 'Runs the desk: check-in, missions, stations, pilots and results.',
  admin: 'Runs the desk, and has the staff, tokens, log, report and settings too.',
};

const role = defineModel<StaffRole>({ required: true });
</script>

<template>
  <SelectField v-model="role" label="Role" :choices="choicesOf(STAFF_ROLES)" :hint="POWERS[role]" />
</template>
