<!-- A mech or a map in the round, with its name over it, or why it cannot be shown. Its slot is its controls. -->
<script setup lang="ts">
import { CircleAlert, Focus, MonitorOff, RotateCcw, ZoomIn, ZoomOut } from '@lucide/vue';
import type { CatalogItem } from '@podbay/formats';
import { ExhibitView, type FlyOver, type Turntable } from '@podbay/render/showroom';
import { ref } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import LoadingState from '../kit/LoadingState.vue';

const { exhibit } = defineProps<{
  exhibit: Turntable | FlyOver;
  item: CatalogItem;
  /** How it is steered, with a mouse and keys or with fingers. */
  hints: { mouse: string; touch: string };
}>();

const ZOOM_STEP = 1.4;

const { fault, isLoading } = exhibit;
const hasWebGl = ref(true);
const pointer = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
</script>

<template>
  <section class="panel exhibit-panel" :aria-label="item.title">
    <div class="window" :aria-busy="isLoading">
      <ExhibitView
        v-if="hasWebGl"
        v-show="!fault"
        :exhibit
        :label="`${item.title}. ${hints[pointer]}`"
        @unsupported="hasWebGl = false"
      />
      <EmptyState
        v-if="fault"
        class="tone-bad state"
        role="alert"
        :icon="CircleAlert"
        :title="`Could not show ${item.title}`"
      >
        {{ fault }}
        <template #action>
          <button class="button" @click="exhibit.retry"><RotateCcw />Try again</button>
        </template>
      </EmptyState>
      <EmptyState
        v-else-if="!hasWebGl"
        class="tone-busy state"
        role="status"
        :icon="MonitorOff"
        title="This browser has no WebGL 2"
      >
        So it cannot draw {{ item.title }}. Turn on hardware acceleration or update the graphics
        driver, then restart the browser. All else here works without it.
      </EmptyState>
      <LoadingState v-else-if="isLoading" class="state loading" :what="item.title" />

      <header>
        <h2>
          <bdi>{{ item.title }}</bdi>
        </h2>
        <p class="small">{{ item.description }}</p>
      </header>
      <footer v-if="hasWebGl && !fault">
        <p class="small hint" aria-hidden="true">{{ hints[pointer] }}</p>
        <button
          class="button icon"
          title="Further"
          aria-label="Further"
          @click="exhibit.zoom(1 / ZOOM_STEP)"
        >
          <ZoomOut />
        </button>
        <button
          class="button icon"
          title="Nearer"
          aria-label="Nearer"
          @click="exhibit.zoom(ZOOM_STEP)"
        >
          <ZoomIn />
        </button>
        <button
          class="button icon"
          title="Reset the view"
          aria-label="Reset the view"
          @click="exhibit.resetView"
        >
          <Focus />
        </button>
      </footer>
    </div>
    <div v-if="hasWebGl" class="row controls"><slot /></div>
  </section>
</template>

<style scoped>
.exhibit-panel {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
}

.window {
  position: relative;
  min-height: min(26rem, 110vw);
  background: radial-gradient(circle at 50% 45%, var(--raised), var(--void));
}

.state {
  position: absolute;
  inset: 0;
  align-content: center;
}

.loading {
  background: rgb(8 12 17 / 70%);
}

header,
footer {
  position: absolute;
  pointer-events: none;
}

header {
  inset: 0 0 auto;
  padding: 0.9rem var(--gap) 2.2rem;
  background: linear-gradient(rgb(8 12 17 / 80%), rgb(8 12 17 / 55%) 55%, transparent);
  overflow-wrap: anywhere;

  h2 {
    margin-bottom: 0.2rem;
    font-size: 1.9rem;
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }

  p {
    max-width: 38rem;
  }
}

footer {
  inset: auto 0.6rem 0.6rem;
  display: flex;
  gap: 0.3rem;
  align-items: end;

  .button {
    --face: rgb(8 12 17 / 85%);

    flex: none;
    pointer-events: auto;
  }
}

.hint {
  margin-right: auto;
  padding: 0.3rem 0.8rem;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 85%);
  color: var(--muted);
}

.controls {
  padding: 0.6rem;
  border-top: 1px solid var(--line);
}
</style>
