<!-- Says what a picture is, when it is not the station's own mission. -->
<script setup lang="ts">
defineProps<{ words: string; detail?: string }>();
</script>

<template>
  <p class="tag" role="note">
    <b>{{ words }}</b>
    <span v-if="detail">{{ detail }}</span>
  </p>
</template>

<style scoped>
.tag {
  position: absolute;
  top: 1.4em;
  left: 2em;
  display: flex;
  max-width: 55%;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 88%);
  font-family: var(--font-display);
  letter-spacing: 0.1em;
  text-transform: uppercase;
  white-space: nowrap;
}

.tag > * {
  padding: 0.4em 1.1em;
  overflow: hidden;
  text-overflow: ellipsis;
}

b {
  background: var(--amber);
  color: var(--void);
}
</style>
