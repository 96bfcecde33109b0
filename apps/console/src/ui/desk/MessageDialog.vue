<!-- Sends a line to one pod of a mission, or to all of them. -->
<script setup lang="ts">
import {
  MAX_MESSAGE_LENGTH,
  messageInputSchema,
  type Delivery,
  type MissionView,
} from '@podbay/formats';
import { computed, ref } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';
import { counted, listed } from '../kit/words';
import { deskApi } from './api';
import { pilotsOf } from './hosts';

const READY_MADE = [
  'Someone is on their way to help.',
  'A short pause. Please stay in your pod.',
  'Get ready: we are about to go.',
  'Please come to the desk after this mission.',
];

const { mission, stationId } = defineProps<{ mission: MissionView; stationId?: number }>();
const emit = defineEmits<{ close: [] }>();

const text = ref('');
const to = ref(stationId);
const pods = computed(() =>
  pilotsOf(mission).flatMap(({ station, callsign }) =>
    station ? { value: station.id, label: `${station.name} · ${callsign}` } : [],
  ),
);

const form = useForm(
  messageInputSchema,
  () => ({ text: text.value, ...(to.value ? { stationId: to.value } : { missionId: mission.id }) }),
  (message) => deskApi.send(message).then(report),
);

function report({ reached, offline }: Delivery): void {
  const shownOn = reached.length === 1 ? listed(reached) : counted(reached.length, 'pod');
  if (offline.length === 0) toast('good', `The message is showing on ${shownOn}.`);
  else toast('busy', `The message reached ${shownOn}. Offline: ${listed(offline)}.`);
  emit('close');
}

function sendAtOnce(line: string): void {
  text.value = line;
  form.submit();
}
</script>

<template>
  <FormDialog
    title="Send a message"
    description="It shows across the cockpit for a few seconds."
    action="Send"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField
      v-model="text"
      label="Message"
      :maxlength="MAX_MESSAGE_LENGTH"
      :fault="form.faults.text"
    />
    <SelectField v-model="to" label="To" blank="All pods in this mission" :choices="pods" />
    <div class="lines" role="group" aria-labelledby="ready-made">
      <p id="ready-made" class="eyebrow">Or send one of these</p>
      <button
        v-for="line in READY_MADE"
        :key="line"
        type="button"
        class="button"
        @click="sendAtOnce(line)"
      >
        {{ line }}
      </button>
    </div>
  </FormDialog>
</template>

<style scoped>
.lines {
  display: grid;
  gap: 0.3rem;
}

.lines .button {
  justify-content: start;
  font-family: var(--font-body);
  font-weight: 400;
  letter-spacing: 0;
  text-transform: none;
  white-space: normal;
}
</style>
