<!-- The mark and the name. It takes its size from the text around it. -->
<script setup lang="ts">
import mark from '../theme/mark.svg';
</script>

<template>
  <span class="logo"><img :src="mark" alt="" />Podbay</span>
</template>

<style scoped>
.logo {
  display: inline-flex;
  gap: 0.45em;
  align-items: center;
  font-family: var(--font-display);
  font-weight: 700;
  letter-spacing: 0.14em;
  text-transform: uppercase;
}

img {
  width: 1.4em;
  height: 1.4em;
}
</style>
