<!-- Says which pack a file comes from. -->
<script setup lang="ts">
import { computed } from 'vue';
import { useOrigins } from './origins';

const { file } = defineProps<{ file: string }>();

const origins = useOrigins();
const pack = computed(() => origins.value?.get(file));
</script>

<template>
  <bdi v-if="pack" class="tag tone-live origin" :title="`From the pack ${pack.title}`">
    {{ pack.title }}
  </bdi>
  <span v-else-if="origins" class="tag origin shipped">Shipped</span>
</template>

<style scoped>
.origin {
  display: inline-block;
  padding-block: 0.05em;
  max-width: 100%;
  overflow: hidden;
  font-size: 0.75rem;
  letter-spacing: 0.02em;
  text-transform: none;
  text-overflow: ellipsis;
  vertical-align: middle;
}

.shipped {
  --tone: #aebdca;
}
</style>
