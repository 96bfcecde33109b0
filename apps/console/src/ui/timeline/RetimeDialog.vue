<!-- Gives a queued mission a time, or takes its time away. -->
<script setup lang="ts">
import type { MissionView } from '@podbay/formats';
import { useMutation } from '@tanstack/vue-query';
import { computed, reactive } from 'vue';
import { consoleNowMs } from '../api/live-desk';
import { bookingFault, bookingOf, startsAt, type Booking } from '../editor/booking';
import FormDialog from '../kit/FormDialog.vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import TextField from '../kit/TextField.vue';
import { useVenueTime } from '../kit/venue-time';
import { timelineApi } from './api';

const { mission } = defineProps<{ mission: MissionView }>();
const emit = defineEmits<{ close: [] }>();

const CHOICES = [
  { value: 'later', label: 'At a set time' },
  { value: 'walk-in', label: 'As a walk-in' },
] as const;

const { timeZone } = useVenueTime();
const now = (): Date => new Date(consoleNowMs());
const booking = reactive<Booking>({ ...bookingOf(mission, now(), timeZone.value), when: 'later' });
const fault = computed(() => bookingFault(booking, now(), timeZone.value, mission));

const { mutate, isPending, error } = useMutation({
  mutationFn: () =>
    timelineApi.retime(mission.id, { startsAt: startsAt(booking, timeZone.value, mission) }),
  onSuccess: () => emit('close'),
});
</script>

<template>
  <FormDialog
    :title="`Move mission ${mission.id}`"
    description="A booking loads itself at its time. A walk-in joins the back of the queue."
    action="Move"
    :refusal="error?.message"
    :busy="isPending"
    @submit="fault || mutate()"
    @close="emit('close')"
  >
    <SegmentedChoice v-model="booking.when" label="When" :choices="CHOICES" />
    <TextField
      v-if="booking.when === 'later'"
      v-model="booking.localTime"
      label="Start time"
      type="datetime-local"
      :hint="`In ${timeZone} time`"
      :fault="fault"
    />
  </FormDialog>
</template>
