<!-- A mech in its pilot's colours. The briefing reads as well without it, so a fault goes unsaid. -->
<script setup lang="ts">
import { usePicture, type MechSubject } from '@podbay/render/pictures';

const { subject, isShown } = defineProps<{ subject: MechSubject; isShown: boolean }>();

const picture = usePicture(() => subject, isShown);
</script>

<template>
  <img v-if="isShown && picture.url" :src="picture.url" alt="" draggable="false" />
</template>

<style scoped>
img {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: contain;
}
</style>
