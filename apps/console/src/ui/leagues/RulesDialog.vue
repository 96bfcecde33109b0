<!-- Changes the rules of a night that is under way. -->
<script setup lang="ts">
import { leagueChangesSchema, type League } from '@podbay/formats';
import { reactive, ref } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import { FLIGHT_CHOICES, usePlaces } from '../parties/gathering';
import { leaguesApi } from './api';
import { draftOf, rulesOf } from './draft';
import RulesFields from './RulesFields.vue';

const { night } = defineProps<{ night: League }>();
const emit = defineEmits<{ close: [] }>();

const rules = reactive(draftOf(night));
const places = usePlaces(() => night.heats[0]?.length);
const place = ref<string>();
const form = useForm(
  leagueChangesSchema,
  () => ({
    ...rulesOf(rules),
    bayIds: places.value.find(({ value }) => value === place.value)?.bayIds,
  }),
  async (changes) => {
    await leaguesApi.change(night.id, changes);
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    title="Change the rules"
    description="New points count for the heats already flown too. A change of flights or bay draws the queued heats again."
    action="Save"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <div class="fields">
      <SelectField v-model="rules.flightsEach" label="Flights each" :choices="FLIGHT_CHOICES" />
      <SelectField v-model="place" label="Bay" blank="As it is" :choices="places" />
    </div>
    <RulesFields :model-value="rules" :faults="form.faults" />
  </FormDialog>
</template>
