<!-- The fields of a pilot's details. -->
<script setup lang="ts">
import { LEVELS } from '@podbay/formats';
import { useCatalog } from '../api/queries';
import type { Form } from '../kit/form';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { choicesOf, titledChoices } from '../kit/words';
import type { PilotValues } from './pilot-values';

defineProps<{ faults: Form['faults'] }>();
const values = defineModel<PilotValues>({ required: true });

const { data: catalog } = useCatalog();
</script>

<template>
  <TextField v-model="values.callsign" label="Callsign" :fault="faults.callsign" />
  <slot />
  <div class="fields">
    <TextField v-model="values.name" label="Name" :fault="faults.name" />
    <TextField v-model.trim="values.email" label="Email" inputmode="email" :fault="faults.email" />
    <SelectField
      v-model="values.experience"
      label="Experience"
      blank="Not set"
      :choices="choicesOf(LEVELS)"
    />
    <SelectField
      v-model="values.vehicle"
      label="Mech"
      blank="Not set"
      :choices="titledChoices(catalog?.vehicles ?? [])"
    />
  </div>
</template>
