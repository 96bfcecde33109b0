<!-- One thing to tap: a pilot, the director or a bay. -->
<script setup lang="ts">
defineProps<{
  isChosen: boolean;
  name: string;
  note: string;
  /** Of its edge, as CSS. */
  color?: string;
}>();
</script>

<template>
  <button type="button" :aria-pressed="isChosen" :style="{ '--edge': color }">
    <bdi class="name">{{ name }}</bdi>
    <span class="note">{{ note }}</span>
  </button>
</template>

<style scoped>
button {
  --cut: 0.55em;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  min-height: 3.3em;
  padding: 0.35em 0.7em;
  border: 0;
  border-left: 0.3em solid var(--edge, var(--line));
  clip-path: var(--plate);
  background: var(--raised);
  text-align: left;
  cursor: pointer;
}

button:focus-visible {
  outline-offset: -3px;
}

.name {
  font-family: var(--font-display);
  font-weight: 700;
  line-height: 1.2;
  text-align: left;
  overflow-wrap: anywhere;
}

.note {
  overflow: hidden;
  color: var(--muted);
  font-size: 0.75em;
  text-overflow: ellipsis;
  white-space: nowrap;
}

[aria-pressed='true'] {
  background: var(--amber);
  color: var(--void);
}

[aria-pressed='true'] .note {
  color: inherit;
}
</style>
