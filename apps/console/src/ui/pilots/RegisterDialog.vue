<!-- Puts a guest on the roster with their missions, or gives those to a pilot who is on it already. -->
<script setup lang="ts">
import {
  callsignKey,
  MAX_SUGGESTIONS,
  registrationSchema,
  type Guest,
  type Pilot,
} from '@podbay/formats';
import { computed, ref } from 'vue';
import { useAction } from '../kit/action';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { counted, listed } from '../kit/words';
import { pilotsApi } from './api';
import ChoiceRow from './ChoiceRow.vue';
import { valuesOf } from './pilot-values';
import PilotFields from './PilotFields.vue';
import { describeRecord, refreshRoster, useNamesakes, useRoster } from './roster';

const { pilotId, callsign } = defineProps<{ pilotId: number; callsign: string }>();
const emit = defineEmits<{ close: [] }>();

const { formatInstant } = useVenueTime();
const values = ref(valuesOf({ callsign }));
const guestIds = ref<number[]>([]);
const { data: namesakes } = useNamesakes(pilotId);
const { data: matches } = useRoster(
  () => ({ limit: MAX_SUGGESTIONS, offset: 0 }),
  () => values.value.callsign,
);
const holder = computed(() => {
  const key = callsignKey(values.value.callsign.trim());
  return matches.value?.items.find(
    (pilot) => pilot.id !== pilotId && callsignKey(pilot.callsign) === key,
  );
});

async function finish(pilot: Pilot): Promise<void> {
  toast('good', describeRecord(pilot));
  emit('close');
  await refreshRoster();
}

const form = useForm(
  registrationSchema,
  () => ({ ...values.value, guestIds: guestIds.value }),
  (registration) => pilotsApi.register(pilotId, registration).then(finish),
);

const action = useAction();
function mergeInto({ id }: Pilot): Promise<void> {
  return action.run(() => pilotsApi.merge(id, [pilotId, ...guestIds.value]).then(finish));
}

function describeGuest({ missions, lastFlownAt, flewWith }: Guest): string {
  const company = flewWith.length > 0 ? `, with ${listed(flewWith)}` : '';
  return lastFlownAt
    ? `${counted(missions, 'mission')}. Last flew at ${formatInstant(lastFlownAt)}${company}`
    : `Yet to fly${company}`;
}
</script>

<template>
  <FormDialog
    :title="`Register ${callsign}`"
    description="They join the roster, and keep the missions that they flew as a guest."
    action="Register pilot"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <PilotFields v-model="values" :faults="form.faults">
      <NoticeBox v-if="holder" tone="busy" role="status">
        <bdi>{{ holder.name ?? 'A pilot' }}</bdi> has that callsign. If this is someone else, choose
        another.
        <template #action>
          <button type="button" class="button" :disabled="action.busy" @click="mergeInto(holder)">
            Same person
          </button>
        </template>
      </NoticeBox>
    </PilotFields>
    <fieldset v-if="namesakes?.total">
      <legend class="eyebrow">Tick any that were also them</legend>
      <ChoiceRow
        v-for="guest in namesakes.items"
        :key="guest.id"
        :title="guest.callsign"
        :detail="describeGuest(guest)"
      >
        <input v-model="guestIds" type="checkbox" :value="guest.id" />
      </ChoiceRow>
    </fieldset>
  </FormDialog>
</template>
