<!-- A labelled line of text. Its other attributes go to the input. -->
<script setup lang="ts" generic="T extends string | number">
import FormField from './FormField.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hint?: string; fault?: string }>();
const text = defineModel<T>({ required: true });
</script>

<template>
  <FormField v-slot="{ control }" :label="label" :hint="hint" :fault="fault">
    <input v-model="text" class="input" autocomplete="off" v-bind="{ ...control, ...$attrs }" />
  </FormField>
</template>
