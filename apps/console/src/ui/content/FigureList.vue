<!-- A few figures, each under its name. -->
<script setup lang="ts">
defineProps<{ figures: Readonly<Record<string, string | number>> }>();
</script>

<template>
  <dl>
    <div v-for="(figure, name) in figures" :key="name">
      <dt class="eyebrow">{{ name }}</dt>
      <dd>{{ figure }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.6rem, 1fr));
  gap: 0.7rem 0.6rem;
}

dt {
  font-size: 0.68rem;
  letter-spacing: 0.1em;
}

dd {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
</style>
