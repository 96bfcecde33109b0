<!-- The frame that a bay's next group and its last one share. -->
<script setup lang="ts">
import type { Neighbour } from './desk-view';
import { useGroupName } from './group-name';

defineProps<{
  heading: string;
  /** Tells it from the other bays' cards. */
  label: string;
  group: Neighbour | undefined;
  /** What to say when there is no such group. */
  empty: string;
}>();
const nameOf = useGroupName();
</script>

<template>
  <div class="card" role="group" :aria-label="label">
    <div class="top">
      <h3 class="eyebrow">{{ heading }}</h3>
      <slot v-if="group && !group.shownIn" name="aside" />
    </div>
    <p v-if="!group" class="muted small">{{ empty }}</p>
    <template v-else>
      <bdi class="name">{{ nameOf(group.mission) }}</bdi>
      <p v-if="group.shownIn" class="muted small">Joined with {{ group.shownIn.name }}.</p>
      <template v-else>
        <slot />
        <div v-if="$slots.buttons" class="row buttons"><slot name="buttons" /></div>
      </template>
    </template>
  </div>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  padding: 0.6rem var(--gap) 0.75rem;
  background: var(--well);
  box-shadow: 0 0 0 1px var(--line);
}

.top {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.6rem;
  align-items: center;
  justify-content: space-between;
  min-height: 1.5rem;
}

.name {
  align-self: start;
  max-width: 100%;
  overflow: hidden;
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
  line-height: 1.25;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.buttons {
  gap: 0.35rem;
  margin-top: auto;
  padding-top: 0.2rem;
}

.buttons :deep(.button) {
  min-height: 2.4rem;
  padding-inline: 0.8em;
  font-size: 0.78rem;
  letter-spacing: 0.04em;
}
</style>
