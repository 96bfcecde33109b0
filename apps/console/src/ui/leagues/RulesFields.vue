<!-- The points table and the final, as a night is made and as its rules are changed. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Form } from '../kit/form';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import type { RulesDraft } from './draft';

const USUAL_FINALS = [0, 2, 3, 4, 5, 6, 8, 12, 16];

defineProps<{ faults: Form['faults'] }>();
const rules = defineModel<RulesDraft>({ required: true });

/** A script may have given a night a number of its own. */
const finals = computed(() =>
  [...new Set([...USUAL_FINALS, rules.value.finalists])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: value === 0 ? 'None' : `Top ${value}` })),
);
</script>

<template>
  <TextField
    v-model="rules.points"
    label="Points by place"
    hint="First place first. A place beyond these gets none."
    :fault="faults.points"
  />
  <div class="final">
    <SelectField v-model="rules.finalists" label="Final" :choices="finals" />
    <label v-if="rules.finalists > 0" class="row">
      <input v-model="rules.autoFinal" type="checkbox" />Queue it after the heats
    </label>
  </div>
</template>

<style scoped>
.final {
  display: grid;
  grid-template-columns: 7rem minmax(0, 1fr);
  gap: 0.6rem;
  align-items: end;
}

label {
  min-height: var(--control-height);
}
</style>
