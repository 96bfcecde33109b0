<!-- How hard the cockpit shakes, flashes and rumbles, with a hit to try them by. -->
<script setup lang="ts">
import type { Devices } from '@podbay/station/browser';
import { computed, useTemplateRef } from 'vue';
import { edit } from './use-setup';

const { devices } = defineProps<{ devices: Devices }>();

const SLIDERS = [
  { name: 'shake', title: 'Shake', hint: 'Steps and hits move the view' },
  { name: 'flashes', title: 'Flashes', hint: 'Hits and warnings light the screen' },
  { name: 'rumble', title: 'Rumble', hint: 'Shots and hits work a gamepad’s motors' },
] as const;
const HIT = { strength: 0.7, milliseconds: 450 };
/** Where the view is thrown, in turn, in ems. */
const JOLTS = [0, 1.2, -0.9, 0.6, -0.3, 0];

const view = useTemplateRef<HTMLElement>('view');
const flash = useTemplateRef<HTMLElement>('flash');
const shares = computed(() => {
  const { comfort, rumble } = devices.settings.value;
  return { ...comfort, rumble };
});

function set(name: keyof typeof shares.value, { target }: Event): void {
  const share = (target as HTMLInputElement).valueAsNumber;
  const { rumble, ...comfort } = { ...shares.value, [name]: share };
  edit(devices, (now) => ({ ...now, rumble, comfort }));
}

function tryHit(): void {
  const { shake, flashes } = shares.value;
  const translate = JOLTS.map((ems) => `${(ems * shake) / 2}em ${ems * shake}em`);
  view.value?.animate({ translate }, HIT.milliseconds);
  flash.value?.animate({ opacity: [flashes, 0] }, HIT.milliseconds);
  devices.rumble(HIT.strength, HIT.milliseconds);
}
</script>

<template>
  <section class="comfort plate" aria-label="Comfort">
    <label v-for="{ name, title, hint } in SLIDERS" :key="name">
      <b>{{ title }}</b>
      <span class="hint">{{ hint }}</span>
      <input type="range" max="1" step="0.05" :value="shares[name]" @input="set(name, $event)" />
      <b class="share">{{ shares[name] > 0 ? `${Math.round(shares[name] * 100)}%` : 'Off' }}</b>
    </label>
    <div class="window">
      <div ref="view" class="view" />
      <div ref="flash" class="flash" />
      <button type="button" class="key main" @click="tryHit">Take a test hit</button>
    </div>
  </section>
</template>

<style scoped>
.comfort {
  display: grid;
  flex: 1;
  grid-template-rows: repeat(3, auto) 1fr;
  gap: 1em;
}

label {
  display: grid;
  grid-template-columns: 6em 21em 1fr 4em;
  align-items: center;
}

b {
  font-family: var(--font-display);
  font-size: 1.15em;
}

.share {
  color: var(--amber);
  text-align: right;
}

.window {
  position: relative;
  overflow: hidden;
  outline: 1px solid var(--line);
}

.view,
.flash {
  position: absolute;
  inset: 0;
}

/* Open ground to a horizon, at dusk. */
.view {
  inset: -2em;
  background:
    linear-gradient(var(--void), #24485c 54%, var(--amber) 55%, transparent 55.2%),
    repeating-conic-gradient(at 50% 50%, var(--line) 0 0.4deg, transparent 0.5deg 9deg),
    var(--panel);
}

.flash {
  box-shadow: inset 0 0 8em 1em var(--red);
  opacity: 0;
}

.window button {
  position: absolute;
  bottom: 1.5em;
  left: 50%;
  translate: -50%;
}
</style>
