<!-- One thing to take home: what it is, how it stands, and its buttons. -->
<script setup lang="ts">
defineProps<{ label: string; words: string; progress?: number | undefined; isMain?: boolean }>();
</script>

<template>
  <section class="keepsake" :class="{ main: isMain }" :aria-label="label">
    <div class="about">
      <h2>
        <slot name="title">{{ label }}</slot>
      </h2>
      <p role="status">{{ words }}</p>
    </div>
    <slot />
    <progress v-if="progress !== undefined" :value="progress" aria-label="Progress" />
  </section>
</template>

<style scoped>
.keepsake {
  position: relative;
  display: flex;
  gap: 0.4rem;
  align-items: center;
  min-height: 4rem;
  padding: 0.45rem 0.7rem;
  border-left: 0.25rem solid var(--line);
  background: var(--panel);
}

.keepsake.main {
  border-color: var(--amber);
  background: var(--raised);
}

.about {
  flex: 1;
  min-width: 0;
}

h2 {
  font-size: 1.05rem;
  overflow-wrap: anywhere;
}

p {
  margin-top: 0.15rem;
  color: var(--muted);
  font-size: 0.8rem;
  line-height: 1.25;
}

.keepsake :deep(:is(.action, .tool)) {
  height: 2.75rem;
  font-size: 0.9rem;
  text-decoration: none;
}

.keepsake :deep(.action) {
  padding: 0 0.8em;
}

progress {
  width: 40%;
  accent-color: var(--amber);
}
</style>
