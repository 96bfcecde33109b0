<!-- An image asset, as Podbay's own decoders read it. It fills the box that it is given. -->
<script setup lang="ts">
import { ImageOff } from '@lucide/vue';
import { readAsset, type AssetCard, type Bitmap } from '@podbay/formats';
import { ref, useTemplateRef, watch } from 'vue';
import { fetchAsset } from '../../api/content';

const { card } = defineProps<{ card: AssetCard<'image'> }>();

const MAX_SIDE_PIXELS = 384;

const canvas = useTemplateRef('canvas');
const fault = ref<string>();

watch(
  () => card.sha256,
  async (sha256) => {
    fault.value = undefined;
    try {
      const bytes = await fetchAsset(sha256);
      if (!bytes) throw new Error('The console does not have this image.');
      const asset = await readAsset(bytes, card.file, () => undefined);
      if (asset.kind === 'image' && sha256 === card.sha256) await show(asset.value);
    } catch (error) {
      fault.value = (error as Error).message;
    }
  },
  { immediate: true },
);

async function show({ width, height, rgba }: Bitmap): Promise<void> {
  const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(width, height));
  const small = await createImageBitmap(new ImageData(new Uint8ClampedArray(rgba), width, height), {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: 'high',
  });
  if (!canvas.value) return;
  Object.assign(canvas.value, { width: small.width, height: small.height });
  canvas.value.getContext('bitmaprenderer')?.transferFromImageBitmap(small);
}
</script>

<template>
  <ImageOff v-if="fault" class="muted" role="img" :aria-label="fault" />
  <canvas
    v-else
    ref="canvas"
    role="img"
    :aria-label="card.file"
    :class="{ tiny: card.facts.width <= 64 }"
  />
</template>

<style scoped>
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.tiny {
  image-rendering: pixelated;
}
</style>
