<!-- Seats one more pilot in a mission that is already loaded, or in flight. -->
<script setup lang="ts">
import { latecomerSchema, LEVELS, type Desk, type MissionView } from '@podbay/formats';
import { computed, ref, watch } from 'vue';
import { useCatalog } from '../api/queries';
import PilotPicker from '../check-in/PilotPicker.vue';
import { NOBODY } from '../check-in/seats';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import { choicesOf, titledChoices } from '../kit/words';
import { deskApi } from './api';
import SparePodField from './SparePodField.vue';

const { mission } = defineProps<{ desk: Desk; mission: MissionView }>();
const emit = defineEmits<{ close: [] }>();

const { data: catalog } = useCatalog();
const teams = computed(
  () => catalog.value?.scenarios.find(({ name }) => name === mission.scenario)?.teams ?? [],
);

const pilot = ref(NOBODY);
const stationId = ref<number>();
const vehicle = ref<string>();
const experience = ref<string>();
const team = ref<string>();

// A returning pilot brings their own mech and level.
watch(
  () => pilot.value.pilotId,
  () => {
    vehicle.value = pilot.value.vehicle ?? undefined;
    experience.value = pilot.value.experience ?? undefined;
  },
);

const form = useForm(
  latecomerSchema,
  () => ({
    ...pilot.value,
    stationId: stationId.value,
    vehicle: vehicle.value,
    experience: experience.value,
    team: team.value,
  }),
  (latecomer) => deskApi.seatLatecomer(mission.id, latecomer).then(() => emit('close')),
);
</script>

<template>
  <FormDialog
    title="Seat a latecomer"
    description="They join the mission as soon as their pod has loaded it."
    action="Seat pilot"
    :refusal="form.refusal"
    :busy="form.busy || stationId === undefined"
    @submit="form.submit"
    @close="emit('close')"
  >
    <PilotPicker v-model="pilot" :fault="form.faults.callsign" />
    <SparePodField v-model="stationId" :desk="desk" :mission="mission" />
    <div class="fields">
      <SelectField
        v-model="vehicle"
        label="Mech"
        blank="As the first pilot's"
        :choices="titledChoices(catalog?.vehicles ?? [])"
      />
      <SelectField
        v-model="experience"
        label="Level"
        blank="Novice, if new"
        :choices="choicesOf(LEVELS)"
      />
      <SelectField
        v-if="teams.length > 0"
        v-model="team"
        label="Team"
        blank="The smallest"
        :choices="choicesOf(teams)"
      />
    </div>
  </FormDialog>
</template>
