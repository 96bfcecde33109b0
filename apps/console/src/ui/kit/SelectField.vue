<!-- A labelled choice. It is the browser's own, which suits a tablet best. -->
<script setup lang="ts" generic="T extends string | number | undefined">
import FormField from './FormField.vue';
import type { Choice } from './words';

defineProps<{
  label: string;
  choices: readonly Choice<T>[];
  /** The label of a first choice that stands for undefined. */
  blank?: string;
  hint?: string;
  fault?: string;
}>();
const chosen = defineModel<T>({ required: true });
</script>

<template>
  <FormField v-slot="{ control }" :label="label" :hint="hint" :fault="fault">
    <select v-model="chosen" class="input" v-bind="control">
      <option v-if="blank" :value="undefined">{{ blank }}</option>
      <option v-for="choice in choices" :key="choice.value" :value="choice.value">
        {{ choice.label }}
      </option>
    </select>
  </FormField>
</template>
