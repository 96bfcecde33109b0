<!-- Someone to tick or pick in a dialog, with what tells them from the others. -->
<script setup lang="ts">
defineProps<{ title: string; detail: string }>();
</script>

<template>
  <label class="choice">
    <slot />
    <span>
      <bdi class="title">{{ title }}</bdi>
      <span class="muted small">{{ detail }}</span>
    </span>
  </label>
</template>

<style scoped>
.choice {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  margin-top: 0.4rem;
  padding: 0.45rem 0.8rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
  cursor: pointer;

  &:has(:checked) {
    border-color: var(--cyan);
    background: color-mix(in srgb, var(--cyan) 10%, var(--panel));
  }

  > span {
    display: grid;
    justify-items: start;
  }
}

.title {
  font-family: var(--font-display);
  font-weight: 700;
}
</style>
