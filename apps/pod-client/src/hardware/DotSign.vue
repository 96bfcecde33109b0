<!-- A pod's sign, as glowing dots. -->
<script setup lang="ts">
import { SIGN_DOTS, type SignContent } from '@podbay/formats';
import { computed, ref, shallowRef, watch, watchEffect } from 'vue';
import { letteringOf } from './lettering';
import { gridOf, isTooWide, signDotsOf, type Dot, type Lettering } from './sign-dots';

const SLIDE_STEP_MS = 60;

const { sign } = defineProps<{ sign: SignContent }>();

const { width, height } = SIGN_DOTS;
const name = computed(() => sign.callsign ?? sign.pod);
const lettering = shallowRef<Lettering>({ dots: [], width: 0, height: 0 });
const step = ref(0);

const label = computed(() => {
  const { standing } = sign;
  return name.value + (standing ? `, place ${standing.place}, score ${standing.score}` : '');
});
const everyDot = pathOf(gridOf(width, height));
const litDots = computed(() => pathOf(signDotsOf(lettering.value, sign.standing, step.value)));

watch(
  name,
  async (text) => {
    const set = await letteringOf(text);
    if (text === name.value) [lettering.value, step.value] = [set, 0];
  },
  { immediate: true },
);
watchEffect((onCleanup) => {
  if (!isTooWide(lettering.value)) return;
  const timer = setInterval(() => step.value++, SLIDE_STEP_MS);
  onCleanup(() => clearInterval(timer));
});

/** A stroke of no length, with round caps, is a dot. */
function pathOf(dots: Dot[]): string {
  return dots.map(([x, y]) => `M${x} ${y}h0`).join('');
}
</script>

<template>
  <svg :viewBox="`-1.5 -1.5 ${width + 2} ${height + 2}`" role="img" :aria-label="label">
    <path class="unlit" :d="everyDot" />
    <path class="glow" :d="litDots" />
    <path class="lit" :d="litDots" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 100%;
  background: #050302;
  stroke-linecap: round;
}

.unlit {
  stroke: #1e1208;
  stroke-width: 0.7;
}

.glow {
  stroke: #ff6a13;
  stroke-width: 1.3;
  opacity: 0.6;
  filter: blur(0.8px);
}

.lit {
  stroke: var(--amber);
  stroke-width: 0.84;
}
</style>
