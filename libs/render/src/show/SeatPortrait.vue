<!-- A pilot's mech in its paint. A card reads as well without it, so a fault goes unsaid. -->
<script setup lang="ts">
import type { Mission, Seat } from '@podbay/sim';
import { paintsOf, usePicture } from '../pictures';

const { mission, seat } = defineProps<{ mission: Mission; seat: Seat }>();

const picture = usePicture(
  () => ({ vehicle: seat.blueprint.name, ...paintsOf(mission, seat) }),
  false,
);
</script>

<template>
  <span class="portrait" :class="{ bare: !picture.url }"
    ><img v-if="picture.url" :src="picture.url" alt=""
  /></span>
</template>

<style scoped>
.portrait {
  position: relative;
  display: block;
}

/* The mark stands in until the picture has been drawn. */
.bare {
  background: url('../theme/mark.svg') center / auto 45% no-repeat;
  opacity: 0.25;
  filter: grayscale(1);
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
