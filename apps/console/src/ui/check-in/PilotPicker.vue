<!-- Picks one pilot: someone who has been before, or else a guest by whatever is typed. -->
<script setup lang="ts">
import { computed } from 'vue';
import FormField from '../kit/FormField.vue';
import CallsignInput from './CallsignInput.vue';
import { isTaken, type PickedPilot } from './seats';

const { label = 'Callsign' } = defineProps<{ label?: string; fault?: string }>();
const pilot = defineModel<PickedPilot>({ required: true });

const hint = computed(() => {
  if (pilot.value.pilotId !== null) return 'A returning pilot. The mission goes on their record.';
  return isTaken(pilot.value) ? 'A new guest.' : 'Type a callsign, or find a returning pilot.';
});
</script>

<template>
  <FormField v-slot="{ control }" :label :hint :fault>
    <CallsignInput v-model="pilot" v-bind="control" />
  </FormField>
</template>
