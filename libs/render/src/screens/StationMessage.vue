<!-- The operator's message, along the top of the screen and clear of a pilot's sights. -->
<script setup lang="ts">
defineProps<{ text: string }>();
</script>

<template>
  <div class="message" role="alert" aria-label="Message from the operator">
    <span class="eyebrow">Operator</span>
    <p dir="auto">{{ text }}</p>
  </div>
</template>

<style scoped>
.message {
  position: absolute;
  inset: 3.3em 0 auto;
  z-index: 9;
  display: flex;
  width: fit-content;
  max-width: 43em;
  margin: auto;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 92%);
  pointer-events: none;
  animation: arrive 0.25s;
}

.eyebrow {
  display: grid;
  place-items: center;
  padding: 0 1em;
  background: var(--cyan);
  color: var(--void);
  font-weight: 700;
}

p {
  padding: 0.5em 1em;
  font-size: 1.2em;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 -1em;
  }
}
</style>
