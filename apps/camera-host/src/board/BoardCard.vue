<!-- One card of a panel: a head with a figure beside it, over rows that fill each column in turn. -->
<script setup lang="ts">
import { FittedName } from '@podbay/render/screens';

defineProps<{
  name: string;
  detail?: string;
  /** Fills its head with its tone. */
  isLit?: boolean;
}>();
</script>

<template>
  <article class="card board-plate" :aria-label="name">
    <header :class="{ lit: isLit }">
      <div class="words">
        <h3><FittedName :name /></h3>
        <div class="detail">
          <slot name="detail"><FittedName v-if="detail" :name="detail" /></slot>
        </div>
      </div>
      <slot name="figure" />
    </header>
    <TransitionGroup tag="ol" name="row"><slot /></TransitionGroup>
  </article>
</template>

<style scoped>
.card {
  display: grid;
  grid-template: var(--head) minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

header {
  display: flex;
  gap: 0.8em;
  align-items: center;
  padding: 0 0.8em 0 0.55em;
  border-left: 0.2em solid var(--tone, var(--line));
  background: var(--raised);
  white-space: nowrap;
}

.words {
  flex: 1;
  min-width: 0;
}

h3 {
  font-size: 1.1em;
}

.detail {
  color: var(--muted);
  font-size: 0.7em;
  font-weight: 500;
  letter-spacing: 0.03em;
}

.lit {
  --muted: var(--void);
  --text: var(--void);

  background: var(--tone);
  color: var(--void);
}

ol {
  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(var(--lines), minmax(0, 1fr)) / repeat(var(--across), minmax(0, 1fr));
  gap: 0 1em;
  margin: 0;
  padding: var(--padding) 0.8em var(--padding) 0.75em;
  list-style: none;
}

ol > :deep(li) {
  display: flex;
  gap: 0.4em;
  align-items: center;
  font-weight: 700;
  white-space: nowrap;
}

ol > :deep(.row-move) {
  transition: transform 0.6s;
}
</style>
