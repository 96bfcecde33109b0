<!-- An exhibit's picture, steered by fingers, mouse and keys. It frees the GPU as it leaves the page. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import { brushOf, loadFonts, sizeOf } from '../overlay/paint';
import { Stage } from '../scene/stage';
import GesturePad from '../steering/GesturePad.vue';
import type { Exhibit, Frame } from './exhibit';

const { exhibit } = defineProps<{ exhibit: Exhibit; label: string }>();
const emit = defineEmits<{ unsupported: [] }>();

/** A slow machine draws coarsely while things move, and finely after this long at rest. */
const REST_MS = 250;
const KEY_PIXELS = 40;
const KEY_ZOOM = 1.25;

const scene = useTemplateRef('scene');
const overlay = useTemplateRef('overlay');
const sizes = new ResizeObserver(invalidate);
let stage: Stage | undefined;
let size = { width: 1, height: 1 };
let request: number | undefined;
let rest: number | undefined;

const { frame, isFocused } = exhibit;
const listener = exhibit.gestures(() => size.height);
const KEYS: Partial<Record<string, () => void>> = {
  ArrowLeft: () => listener.drag?.({ x: KEY_PIXELS, y: 0 }),
  ArrowRight: () => listener.drag?.({ x: -KEY_PIXELS, y: 0 }),
  ArrowUp: () => listener.drag?.({ x: 0, y: KEY_PIXELS }),
  ArrowDown: () => listener.drag?.({ x: 0, y: -KEY_PIXELS }),
  '+': () => listener.zoom?.(KEY_ZOOM),
  '=': () => listener.zoom?.(KEY_ZOOM),
  '-': () => listener.zoom?.(1 / KEY_ZOOM),
};

watch(frame, invalidate);
onMounted(() => {
  if (!scene.value) return;
  try {
    stage = new Stage(scene.value);
  } catch {
    return emit('unsupported');
  }
  sizes.observe(scene.value);
  scene.value.addEventListener('webglcontextrestored', invalidate);
  void loadFonts().then(invalidate);
});
onBeforeUnmount(() => {
  sizes.disconnect();
  clearTimeout(rest);
  stage?.dispose();
  stage = undefined;
});

function press(event: KeyboardEvent): void {
  const act = KEYS[event.key];
  if (!act || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  act();
}

function invalidate(): void {
  request ??= requestAnimationFrame(() => {
    request = undefined;
    if (frame.value) draw(frame.value);
  });
}

function draw({ world, tick, lens, paint }: Frame): void {
  const canvas = overlay.value;
  if (!stage || !canvas) return;
  if (!stage.holds(world.mission)) stage.load(world.mission);
  size = sizeOf(canvas);
  stage.draw(world, tick, lens, size);

  // Setting its size also clears it.
  canvas.width = Math.ceil(size.width * devicePixelRatio);
  canvas.height = Math.ceil(size.height * devicePixelRatio);
  const brush = brushOf(canvas);
  brush.scale(devicePixelRatio, devicePixelRatio);
  paint({ brush, size, project: stage.project.bind(stage), unit: 1 });

  clearTimeout(rest);
  rest = window.setTimeout(() => stage?.refine() && invalidate(), REST_MS);
}
</script>

<template>
  <div
    class="exhibit"
    role="application"
    tabindex="0"
    :aria-label="label"
    @keydown="press"
    @focus="isFocused = true"
    @blur="isFocused = false"
  >
    <canvas ref="scene" />
    <canvas ref="overlay" />
    <GesturePad :listener />
  </div>
</template>

<style scoped>
.exhibit,
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.exhibit {
  outline: none;
  cursor: grab;
  user-select: none;

  &:active {
    cursor: grabbing;
  }

  /* An outline of its own would lie under the canvases. */
  &:focus-visible::after {
    position: absolute;
    inset: 0;
    border: 2px solid var(--cyan);
    content: '';
    pointer-events: none;
  }
}
</style>
