<!-- Chooses one of the pods that are free to take a pilot. The nearest is chosen to begin with. -->
<script setup lang="ts">
import type { Desk, MissionView } from '@podbay/formats';
import { computed, watchEffect } from 'vue';
import NoticeBox from '../kit/NoticeBox.vue';
import SelectField from '../kit/SelectField.vue';
import { sparePods } from './desk-view';

const { desk, mission } = defineProps<{ desk: Desk; mission: MissionView }>();
const stationId = defineModel<number | undefined>({ required: true });

const choices = computed(() =>
  sparePods(desk, mission).map(({ id, name, bayId }) => {
    const away = desk.bays.find((bay) => bay.id === bayId && !mission.bayIds.includes(bayId));
    return { value: id, label: away ? `${name} (${away.name})` : name };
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
