<!-- A small picture, with its name and the pack that it comes from. -->
<script setup lang="ts">
import OriginTag from '../OriginTag.vue';

defineProps<{ name: string; file: string; note?: string }>();
</script>

<template>
  <li>
    <div class="mount"><slot /></div>
    <bdi class="name">{{ name }}</bdi>
    <span v-if="note" class="small muted">{{ note }}</span>
    <OriginTag :file />
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
  align-content: start;
  justify-items: start;
}

.mount {
  position: relative;
  display: grid;
  place-items: center;
  width: 100%;
  aspect-ratio: var(--shape, 1);
  margin-bottom: 0.2rem;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: repeating-conic-gradient(var(--well) 0 25%, var(--panel) 0 50%) 0 0 / 1rem 1rem;
}

.name {
  font-family: var(--font-display);
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
