<!-- What a station shows when it cannot draw. It goes inside the station's backdrop. -->
<script setup lang="ts">
defineProps<{ fault: string }>();
</script>

<template>
  <h1>No picture</h1>
  <p role="alert">{{ fault }}</p>
</template>

<style scoped>
p {
  max-width: 34em;
  color: var(--muted);
}
</style>
