<!-- The one thing to read from a card's head: a wait, a clock or a state. -->
<script setup lang="ts">
defineProps<{ note?: string | undefined }>();
</script>

<template>
  <p class="figure">
    <small v-if="note">{{ note }}</small>
    <b><slot /></b>
  </p>
</template>

<style scoped>
.figure {
  display: flex;
  gap: 0.6em;
  align-items: baseline;
}

b {
  color: var(--tone);
  font-size: 1.55em;
}

.lit b {
  color: inherit;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}

small {
  color: var(--muted);
  font-size: 0.7em;
  font-weight: 500;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
</style>
