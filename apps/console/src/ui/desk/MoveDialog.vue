<!-- Moves a pilot to a spare pod. -->
<script setup lang="ts">
import { movePilotSchema, type Desk, type MissionView } from '@podbay/formats';
import { ref } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import { deskApi } from './api';
import type { PilotHost } from './hosts';
import SparePodField from './SparePodField.vue';

const { mission, pilot } = defineProps<{ desk: Desk; mission: MissionView; pilot: PilotHost }>();
const emit = defineEmits<{ close: [] }>();

const stationId = ref<number>();
const form = useForm(
  movePilotSchema,
  () => ({ seat: pilot.seat, stationId: stationId.value }),
  (move) => deskApi.movePilot(mission.id, move).then(() => emit('close')),
);
</script>

<template>
  <FormDialog
    :title="`Move ${pilot.callsign}`"
    description="They go on in the other pod, with their mech and score as they are."
    action="Move pilot"
    :refusal="form.refusal"
    :busy="form.busy || stationId === undefined"
    @submit="form.submit"
    @close="emit('close')"
  >
    <SparePodField
      v-model="stationId"
      :desk="desk"
      :mission="mission"
      :leaving-id="pilot.station?.id"
    />
  </FormDialog>
</template>
