<!-- A pilot's mech in its paint. A card reads as well without it, so a fault goes unsaid. -->
<script setup lang="ts">
import type { Mission, Seat } from '@podbay/sim';
import { sitterOf, usePicture } from '../pictures';

const { mission, seat } = defineProps<{ mission: Mission; seat: Seat }>();

const picture = usePicture(() => sitterOf(mission, seat), false);
</script>

<template>
  <span class="portrait"><img v-if="picture.url" :src="picture.url" alt="" /></span>
</template>

<style scoped>
.portrait {
  position: relative;
  display: block;
}

img {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: contain;
  object-position: bottom;
  animation: appear 0.4s;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
