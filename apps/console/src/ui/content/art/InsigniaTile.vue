<!-- A badge or a patch, whether it is an image or a shape. -->
<script setup lang="ts">
import type { Shape } from '@podbay/formats';
import { planOf } from '@podbay/render/showroom';
import { computed } from 'vue';
import { capitalised } from '../../kit/words';
import ArtTile from './ArtTile.vue';
import AssetImage from './AssetImage.vue';

const { shape } = defineProps<{ name: string; shape: Shape | undefined; listedIn: string }>();

const plan = computed(() => planOf(shape ?? null));
</script>

<template>
  <ArtTile :name="capitalised(name)" :file="plan.image?.file ?? listedIn">
    <AssetImage v-if="plan.image" :card="plan.image" />
    <svg v-else viewBox="-0.7 -0.7 1.4 1.4" aria-hidden="true">
      <path v-for="({ path, color }, index) in plan.layers" :key="index" :d="path" :fill="color" />
    </svg>
  </ArtTile>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
}
</style>
