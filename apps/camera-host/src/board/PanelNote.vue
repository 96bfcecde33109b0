<!-- Stands where a panel's cards would, and says how to get on it. -->
<script setup lang="ts">
defineProps<{ heading: string }>();
</script>

<template>
  <div class="note board-plate">
    <h3>{{ heading }}</h3>
    <p><slot /></p>
  </div>
</template>

<style scoped>
.note {
  display: grid;
  gap: 0.5em;
  place-content: center;
  height: 100%;
  padding: 1em;
  text-align: center;
  text-wrap: balance;
}

h3 {
  color: var(--amber);
  font-size: 1.7em;
}

p {
  color: var(--muted);
  font-weight: 500;
}
</style>
