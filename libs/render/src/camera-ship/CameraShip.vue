<!-- A station's camera ship, around the picture that it works. Its panel keeps out of the audience's way. -->
<script setup lang="ts">
import { computed, onScopeDispose, ref } from 'vue';
import type { CameraOperator } from '../viewer/broadcast';
import { guideOf } from './guide';
import ShipPanel from './ShipPanel.vue';
import { useCameraShip, type ShipDevices, type ShipStation } from './use-camera-ship';

const { station, devices } = defineProps<{ station: ShipStation; devices: ShipDevices }>();
defineSlots<{
  /** `isClear` is while no card should cover the picture. */
  default(props: { operator: CameraOperator; isClear: boolean }): unknown;
}>();

const LINGER_MS = { guide: 6000, title: 2000 };

const shown = ref<keyof typeof LINGER_MS | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;
const { operator, readout, notice } = useCameraShip(station, devices, (wantsGuide) =>
  show(wantsGuide || shown.value === 'guide' ? 'guide' : 'title'),
);

const isAuthoring = computed(() => readout.value?.isAuthoring ?? false);
const isInHand = computed(() => isAuthoring.value || readout.value?.by === 'manual');
const guide = computed(() =>
  readout.value && (isAuthoring.value || shown.value === 'guide')
    ? guideOf(readout.value, (...actions) => devices.labelsOf(...actions))
    : [],
);

addEventListener('pointermove', stir);
onScopeDispose(() => {
  removeEventListener('pointermove', stir);
  clearTimeout(timer);
});

function show(what: keyof typeof LINGER_MS): void {
  shown.value = what;
  clearTimeout(timer);
  timer = setTimeout(() => (shown.value = null), LINGER_MS[what]);
}

/** A mouse that is aiming the ship is not asking for help. */
function stir(): void {
  if (!document.pointerLockElement) show('guide');
}

/** A browser refuses for a moment after Escape, and the next click asks again. */
function takeMouse({ currentTarget }: MouseEvent): void {
  (currentTarget as HTMLElement).requestPointerLock().catch(() => undefined);
}
</script>

<template>
  <slot :operator :is-clear="isInHand" />
  <div
    v-if="isInHand"
    class="viewfinder"
    title="Click to aim with the mouse"
    @click="takeMouse"
    @contextmenu.prevent
  />
  <ShipPanel v-if="readout && (isAuthoring || shown)" :readout :guide />
  <p
    v-if="notice"
    class="notice"
    :class="notice.tone"
    :role="notice.tone === 'bad' ? 'alert' : 'status'"
  >
    {{ notice.text }}
  </p>
</template>

<style scoped>
.viewfinder {
  position: absolute;
  inset: 0;
  cursor: crosshair;
}

.notice {
  position: absolute;
  inset: auto 0 0.8em;
  z-index: 6;
  width: fit-content;
  max-width: 90%;
  margin: auto;
  padding: 0.5em 1.4em;
  clip-path: var(--plate);
  background: var(--raised);
  font-family: var(--font-display);
  font-weight: 700;
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
  pointer-events: none;
}

.good {
  background: var(--green);
  color: var(--void);
}

.bad {
  background: var(--red);
  color: var(--void);
}
</style>
