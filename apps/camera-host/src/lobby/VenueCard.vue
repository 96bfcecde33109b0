<!-- The venue's name, and what is coming. It covers every change of scene, so that none is black. -->
<script setup lang="ts">
import type { StationIdentity } from '@podbay/formats';
import { StationBackdrop } from '@podbay/render/screens';
import { titleOf } from './titles';
import type { Feature } from './what-is-on';

defineProps<{ station: StationIdentity; feature: Feature }>();
</script>

<template>
  <StationBackdrop class="card" aria-hidden="true">
    <div class="band">
      <p class="eyebrow venue">
        <bdi>{{ station.venueName }}</bdi>
      </p>
      <p class="title">{{ titleOf(feature) }}</p>
    </div>
    <div class="chevrons" />
  </StationBackdrop>
</template>

<style scoped>
.card {
  z-index: 6;
  pointer-events: none;
}

.band,
.chevrons {
  position: absolute;
  inset: 27% 0;
}

.band {
  z-index: 1;
  display: grid;
  place-content: center;
  padding: 0 2em;
  color: var(--void);
  overflow-wrap: anywhere;
}

/* Only its transform is animated, so it keeps moving while a scene is being built. */
.chevrons {
  left: -12em;
  background:
    linear-gradient(transparent 0.9em, var(--amber) 0 calc(100% - 0.9em), transparent 0),
    linear-gradient(-45deg, var(--amber) 25%, var(--void) 0 50%, var(--amber) 0 75%, var(--void) 0)
      0 0 / 3em 3em;
  animation: march 3s linear infinite;
}

.venue {
  color: inherit;
  font-size: 1.5em;
  font-weight: 700;
}

.title {
  font-family: var(--font-display);
  font-size: 4.4em;
  font-weight: 700;
  line-height: 1.05;
  text-transform: uppercase;
}

@keyframes march {
  to {
    transform: translateX(12em);
  }
}

@media (prefers-reduced-motion: reduce) {
  .chevrons {
    animation: none;
  }
}
</style>
