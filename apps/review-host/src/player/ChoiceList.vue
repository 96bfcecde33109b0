<!-- The browser's own list of choices, which suits a thumb, dressed as one of the player's buttons. -->
<script setup lang="ts" generic="Value extends number | null">
defineProps<{ label: string; choices: readonly { value: Value; words: string }[] }>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <select v-model="chosen" :aria-label="label" :title="label">
    <option v-for="{ value, words } in choices" :key="String(value)" :value>{{ words }}</option>
  </select>
</template>

<style scoped>
select {
  min-width: 0;
  max-width: 10em;
  height: 2.3em;
  padding: 0 0.3em 0 0.5em;
  border: 1px solid var(--line);
  border-radius: 0;
  background: var(--raised);
  font-family: var(--font-display);
  font-weight: 700;
  text-overflow: ellipsis;
  cursor: pointer;
}
</style>
