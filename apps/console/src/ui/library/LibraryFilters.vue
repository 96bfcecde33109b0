<!-- Narrows the library by pilot, day, map and scenario. -->
<script setup lang="ts">
import type { SpoolFilter, SpoolList } from '@podbay/formats';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { choicesOf, titledChoices } from '../kit/words';

defineProps<{ choices?: Pick<SpoolList, 'maps' | 'scenarios'> }>();
const pilot = defineModel<string>('pilot', { required: true });
const day = defineModel<string>('day', { required: true });
const map = defineModel<string | undefined>('map', { required: true });
const scenario = defineModel<string | undefined>('scenario', { required: true });
const only = defineModel<SpoolFilter['only']>('only', { required: true });

const KINDS = choicesOf(['pinned', 'uploaded'] as const);
</script>

<template>
  <div class="fields padded" role="search">
    <TextField v-model="pilot" label="Pilot" type="search" maxlength="120" placeholder="Callsign" />
    <TextField v-model="day" label="Day" type="date" />
    <SelectField
      v-model="map"
      label="Map"
      blank="Any"
      :choices="titledChoices(choices?.maps ?? [])"
    />
    <SelectField
      v-model="scenario"
      label="Scenario"
      blank="Any"
      :choices="titledChoices(choices?.scenarios ?? [])"
    />
    <SelectField v-model="only" label="Show" blank="Everything" :choices="KINDS" />
  </div>
</template>

<style scoped>
.fields {
  border-bottom: 1px solid var(--line);
}
</style>
