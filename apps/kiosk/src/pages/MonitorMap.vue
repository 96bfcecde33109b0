<!-- The monitors as the system has arranged them, each with its number and what it shows. -->
<script setup lang="ts">
import { computed, type CSSProperties } from 'vue';
import { PICTURE_TITLES, type LayoutChoice, type Monitor } from '../layout';

const { monitors } = defineProps<{ monitors: LayoutChoice['monitors'] }>();
const selected = defineModel<number>({ required: true });

const desktop = computed(() => {
  const all = monitors.map(({ bounds }) => bounds);
  const left = Math.min(...all.map(({ x }) => x));
  const top = Math.min(...all.map(({ y }) => y));
  const right = Math.max(...all.map(({ x, width }) => x + width));
  const bottom = Math.max(...all.map(({ y, height }) => y + height));
  return { x: left, y: top, width: right - left, height: bottom - top };
});

function boxOf({ x, y, width, height }: Monitor['bounds']): CSSProperties {
  const whole = desktop.value;
  return {
    left: `${(100 * (x - whole.x)) / whole.width}%`,
    top: `${(100 * (y - whole.y)) / whole.height}%`,
    width: `${(100 * width) / whole.width}%`,
    height: `${(100 * height) / whole.height}%`,
  };
}
</script>

<template>
  <div
    class="map"
    role="group"
    aria-label="Monitors"
    :style="{ '--aspect': desktop.width / desktop.height }"
  >
    <button
      v-for="({ bounds, shows }, index) in monitors"
      :key="index"
      type="button"
      :class="{ unused: !shows }"
      :style="boxOf(bounds)"
      :aria-current="index === selected"
      @click="selected = index"
    >
      <b>{{ index + 1 }}</b>
      <span>{{ shows ? PICTURE_TITLES[shows] : 'Not used' }}</span>
    </button>
  </div>
</template>

<style scoped>
.map {
  position: relative;
  width: min(100%, 10em * var(--aspect));
  aspect-ratio: var(--aspect);
}

button {
  position: absolute;
  display: grid;
  place-content: center;
  padding: 0;
  overflow: hidden;
  container-type: size;
  box-shadow: 0 0 0 0.1em var(--void);
  line-height: 1.15;
  white-space: nowrap;
}

b {
  font-size: min(1.6em, 45cqh);
}

span {
  font-size: min(0.8em, 20cqw, 28cqh);
}

.unused {
  border-style: dashed;
  background: none;
  color: var(--muted);
}

button[aria-current='true'] {
  z-index: 1;
  border-color: var(--cyan);
  background: color-mix(in srgb, var(--cyan) 18%, var(--void));
  color: var(--cyan);
}
</style>
