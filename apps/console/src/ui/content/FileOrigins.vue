<!-- Some of the content's files, each with the pack that it comes from. -->
<script setup lang="ts">
import OriginTag from './OriginTag.vue';

defineProps<{ files: readonly string[] }>();
</script>

<template>
  <ul>
    <li v-for="file in files" :key="file">
      <bdi class="mono small">{{ file }}</bdi><OriginTag :file />
    </li>
  </ul>
</template>

<style scoped>
.padded {
  padding-block: 0.7rem;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) fit-content(50%);
  gap: 0.6rem;
  align-items: center;
  padding-block: 0.15rem;
  overflow-wrap: anywhere;
}
</style>
