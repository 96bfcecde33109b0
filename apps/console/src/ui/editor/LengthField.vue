<!-- A mission's length, typed as minutes and seconds and held as seconds. -->
<script setup lang="ts">
import { ref, watch } from 'vue';
import TextField from '../kit/TextField.vue';

const lengthSeconds = defineModel<number>({ required: true });

// An emptied number field holds the empty string.
const minutes = ref<number | ''>('');
const seconds = ref<number | ''>('');
const typedSeconds = (): number => Math.round(Number(minutes.value) * 60 + Number(seconds.value));

watch(
  lengthSeconds,
  (length) => {
    // What is being typed is left alone. Only a length from elsewhere is spelled out afresh.
    if (length === typedSeconds()) return;
    minutes.value = Math.floor(length / 60);
    seconds.value = length % 60;
  },
  { immediate: true },
);
watch(typedSeconds, (typed) => (lengthSeconds.value = typed));
</script>

<template>
  <fieldset aria-label="Length">
    <TextField v-model="minutes" label="Minutes" type="number" min="0" />
    <TextField v-model="seconds" label="Seconds" type="number" min="0" step="5" />
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.4rem;
}
</style>
