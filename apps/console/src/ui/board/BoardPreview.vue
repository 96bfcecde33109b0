<!-- The board itself, either way up, and the address that a screen opens it at. -->
<script setup lang="ts">
import { ref } from 'vue';
import { useVenue } from '../api/queries';
import PanelSection from '../kit/PanelSection.vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import { choicesOf } from '../kit/words';
import ReachWarning from '../settings/ReachWarning.vue';

const SHAPES = ['landscape', 'portrait'] as const;

const { data: venue } = useVenue();
const shape = ref<(typeof SHAPES)[number]>('landscape');
</script>

<template>
  <PanelSection title="On the board now">
    <template #tools>
      <SegmentedChoice v-model="shape" label="Screen" :choices="choicesOf(SHAPES)" />
    </template>
    <div class="stack padded">
      <div class="screen" :class="shape">
        <iframe src="/lobby" title="The lobby board" inert />
      </div>
      <template v-if="venue">
        <p class="muted small">
          Open <code>{{ venue.linkBase }}/lobby</code> on any screen. It needs no pairing.
        </p>
        <ReachWarning :venue />
      </template>
    </div>
  </PanelSection>
</template>

<style scoped>
.screen {
  position: relative;
  overflow: clip;
  width: 100%;
  aspect-ratio: 16 / 9;
  margin-inline: auto;
  outline: 1px solid var(--edge);
}

.portrait {
  width: min(100%, 22rem);
  aspect-ratio: 9 / 16;
}

/* It is drawn large and scaled down, since a browser may have a least size for type. */
iframe {
  position: absolute;
  width: 200%;
  height: 200%;
  border: 0;
  scale: 0.5;
  transform-origin: 0 0;
}
</style>
