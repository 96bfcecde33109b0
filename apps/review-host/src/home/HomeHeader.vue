<!-- The top of a page that goes home: whose it is, and the switch between the replay and its debrief. -->
<script setup lang="ts">
import { Clapperboard, Gamepad2 } from '@lucide/vue';
import { ownName, PodbayLogo } from '@podbay/render/screens';

defineProps<{ venueName: string | undefined; hasReplay: boolean }>();
const isDebrief = defineModel<boolean>({ required: true });
</script>

<template>
  <header>
    <PodbayLogo />
    <bdi class="eyebrow">{{ ownName(venueName) }}</bdi>
    <button
      v-if="hasReplay"
      type="button"
      class="action"
      @mousedown.prevent
      @click="isDebrief = !isDebrief"
    >
      <template v-if="isDebrief"><Gamepad2 />Whole replay</template>
      <template v-else><Clapperboard />Play debrief</template>
    </button>
  </header>
</template>

<style scoped>
header {
  display: flex;
  gap: 0.9em;
  align-items: center;
  height: 3em;
  padding: 0 0.8em;
  font-size: 0.9rem;
}

bdi {
  flex: 1;
  max-height: 2.3em;
  overflow: hidden;
  font-size: 0.75em;
  line-height: 1.15;
  letter-spacing: 0.08em;
}
</style>
