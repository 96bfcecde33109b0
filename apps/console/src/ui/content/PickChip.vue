<!-- One of many small things to pick. -->
<script setup lang="ts">
defineProps<{ isPicked: boolean }>();
</script>

<template>
  <button class="chip" :aria-pressed="isPicked"><slot /></button>
</template>

<style scoped>
.chip {
  display: inline-flex;
  gap: 0.4rem;
  align-items: center;
  min-height: 2.1rem;
  padding: 0 0.65rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
  font-size: 0.9rem;
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;

  @media (pointer: coarse) {
    min-height: var(--control-height);
  }

  &:hover {
    border-color: var(--edge);
  }

  &[aria-pressed='true'] {
    border-color: var(--amber);
    background: color-mix(in srgb, var(--amber) 14%, var(--well));
    color: var(--amber);
  }
}
</style>
