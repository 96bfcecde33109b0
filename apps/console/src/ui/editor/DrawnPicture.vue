<!-- A picture from the renderer, with what stands in for it while it is drawn, or if it cannot be. -->
<script setup lang="ts">
import { usePicture, type Subject } from '@podbay/render/pictures';
import type { Component } from 'vue';

const { subject, urgent } = defineProps<{
  subject: Subject;
  /** Empty where the words beside it say as much. */
  alt: string;
  icon: Component;
  /** It is drawn ahead of the others. */
  urgent?: boolean;
}>();

const picture = usePicture(() => subject, urgent);
</script>

<template>
  <span class="picture" :aria-busy="picture.isPending">
    <img v-if="picture.url" :src="picture.url" :alt="alt" draggable="false" />
    <span v-else class="stand-in">
      <component :is="icon" aria-hidden="true" />
      <slot v-if="picture.fault" name="fault" :fault="picture.fault" />
    </span>
  </span>
</template>

<style scoped>
.picture {
  position: relative;
  display: block;
  overflow: hidden;
}

img,
.stand-in {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

img {
  object-fit: cover;
  animation: appear 0.3s;
  transition: opacity 0.2s;
}

.stand-in {
  display: grid;
  gap: 0.4rem;
  place-content: center;
  justify-items: center;
  padding-bottom: var(--caption-height, 0);
  color: var(--edge);
}

.lucide {
  font-size: 1.4rem;
}

[aria-busy='true'] {
  img {
    opacity: 0.45;
  }

  .stand-in {
    animation: pulse 1.4s infinite;
  }
}
</style>
