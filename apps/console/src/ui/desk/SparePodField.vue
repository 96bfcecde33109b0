<!-- Chooses one of the pods that are free to take a pilot. The nearest is chosen to begin with. -->
<script setup lang="ts">
import type { Desk, MissionView } from '@podbay/formats';
import { computed, watchEffect } from 'vue';
import NoticeBox from '../kit/NoticeBox.vue';
import SelectField from '../kit/SelectField.vue';
import { bayLabel } from '../stations/venue-layout';
import { sparePods } from './desk-view';

const { desk, mission, leavingId } = defineProps<{
  desk: Desk;
  mission: MissionView;
  /** The pod that the pilot has now. */
  leavingId?: number;
}>();
const stationId = defineModel<number | undefined>({ required: true });

const choices = computed(() =>
  sparePods(desk, mission, leavingId).map(({ id, name, bayId }) => {
    const bay = desk.bays.find((each) => each.id === bayId);
    const isAway = bay && (bay.site !== null || !mission.bayIds.includes(bayId));
    return { value: id, label: isAway ? `${name} (${bayLabel(bay)})` : name };
  }),
);

watchEffect(() => {
  if (choices.value.every(({ value }) => value !== stationId.value)) {
    stationId.value = choices.value[0]?.value;
  }
});
</script>

<template>
  <SelectField v-if="choices.length > 0" v-model="stationId" label="Spare pod" :choices="choices" />
  <NoticeBox v-else tone="busy" role="status">
    No pod is spare. Each is in a mission, offline, at fault or out of service.
  </NoticeBox>
</template>
