<!-- Takes a password that is being chosen. -->
<script setup lang="ts">
import { MIN_PASSWORD_LENGTH } from '@podbay/formats';
import TextField from '../kit/TextField.vue';

defineProps<{ label: string; fault?: string }>();
const password = defineModel<string>({ required: true });
</script>

<template>
  <TextField
    v-model="password"
    type="password"
    autocomplete="new-password"
    :label="label"
    :hint="`At least ${MIN_PASSWORD_LENGTH} characters.`"
    :fault="fault"
  />
</template>
