<!-- Enters one more pilot in a night that is under way. -->
<script setup lang="ts">
import { leagueEntrySchema, type League } from '@podbay/formats';
import { ref } from 'vue';
import PilotPicker from '../check-in/PilotPicker.vue';
import { NOBODY } from '../check-in/seats';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import { counted } from '../kit/words';
import { leaguesApi } from './api';

const { night } = defineProps<{ night: League }>();
const emit = defineEmits<{ close: [] }>();

const pilot = ref({ ...NOBODY });
const form = useForm(
  leagueEntrySchema,
  () => pilot.value,
  async (entry) => {
    await leaguesApi.enter(night.id, entry);
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    title="Late entry"
    :description="`The queued heats are drawn again, to give them ${counted(night.flightsEach, 'flight')} like everyone else.`"
    action="Enter and re-plan"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <PilotPicker v-model="pilot" :fault="form.faults.callsign" />
  </FormDialog>
</template>
