<!-- A mech in a pilot's colours, on a ground of the same hue. -->
<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import type { Catalog } from '@podbay/formats';
import type { MechSubject } from '@podbay/render/pictures';
import { computed } from 'vue';
import DrawnPicture from './DrawnPicture.vue';

const { mech, catalog } = defineProps<{ mech: MechSubject; catalog: Catalog; urgent?: boolean }>();

const hex = computed(() => catalog.colors.find(({ name }) => name === mech.color)?.hex);
</script>

<template>
  <DrawnPicture
    class="mech-portrait"
    :style="{ '--paint': hex }"
    :subject="mech"
    alt=""
    :icon="Crosshair"
    :urgent="urgent"
  />
</template>

<style scoped>
.mech-portrait {
  aspect-ratio: 1;
  border-radius: var(--radius);
  background:
    radial-gradient(40% 7% at 50% 93%, rgb(0 0 0 / 55%), transparent),
    radial-gradient(
      circle at 50% 42%,
      color-mix(in srgb, var(--paint, var(--muted)) 22%, #56677a),
      var(--raised) 78%
    );
}
</style>
