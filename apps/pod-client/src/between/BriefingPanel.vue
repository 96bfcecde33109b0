<!-- One of the briefing's plates. What follows its heading takes the height that the rest leave. -->
<template>
  <section class="panel"><slot /></section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5em;
  padding: 0.9em 1em 0.8em;
  clip-path: var(--plate);
  background: rgb(16 23 31 / 94%);
}
</style>
