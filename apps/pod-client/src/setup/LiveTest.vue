<!-- The controls that the mech would be given just now, by every device together. -->
<script setup lang="ts">
import type { Devices } from '@podbay/station/browser';
import { computed } from 'vue';
import { nameOf } from './action-names';
import { useSample } from './use-setup';

const { devices } = defineProps<{ devices: Devices }>();

const sample = useSample(devices);
const controls = computed(() => sample.value.controls);
const drive = computed(() => controls.value.throttle * (controls.value.reverse ? -1 : 1));
const lamps = computed(() => {
  const { triggers, reverse, centreTorso, panic } = controls.value;
  const [one, two, three] = triggers;
  return {
    'Trigger 1': one,
    'Trigger 2': two,
    'Trigger 3': three,
    Reverse: reverse,
    Centre: centreTorso,
    Eject: panic,
  };
});
const held = computed(() => {
  const { look } = controls.value;
  const looking = look === 'forward' ? [] : [`Look ${look}`];
  return [...new Set([...looking, ...[...sample.value.held].map(nameOf)])].join(', ');
});

function percent(share: number): number {
  return Math.round(share * 100);
}
</script>

<template>
  <section class="test plate" aria-label="Live test">
    <h2>Live test</h2>
    <div class="dials">
      <div class="bar upright" :style="{ '--value': drive }" />
      <div class="stick" :style="{ '--x': controls.stickX, '--y': controls.stickY }" />
      <p class="figures">
        <label
          >Throttle <output aria-live="off">{{ percent(drive) }}</output></label
        >
        <label
          >Aim across <output aria-live="off">{{ percent(controls.stickX) }}</output></label
        >
        <label
          >Aim up <output aria-live="off">{{ percent(controls.stickY) }}</output></label
        >
        <label
          >Turn <output aria-live="off">{{ percent(controls.pedals) }}</output></label
        >
      </p>
      <div class="bar level" :style="{ '--value': controls.pedals }" />
    </div>
    <p class="lamps">
      <span v-for="(isLit, name) in lamps" :key="name" :class="{ lit: isLit }">{{ name }}</span>
    </p>
    <output class="held" :class="{ hint: !held }" aria-label="Held">
      {{ held || 'Nothing is held' }}
    </output>
  </section>
</template>

<style scoped>
.test {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7em;
}

.dials {
  display: grid;
  grid-template: 8em 1.2em / 1.2em 8em 1fr;
  gap: 0.5em;
}

.bar,
.stick {
  position: relative;
  background: var(--void);
  outline: 1px solid var(--line);
}

.bar::after,
.stick::after {
  position: absolute;
  background: var(--amber);
  content: '';
}

.bar {
  --plus: calc(50% - 1px - max(var(--value), 0) * (50% - 1px));
  --minus: calc(50% - 1px + min(var(--value), 0) * (50% - 1px));
}

.upright::after {
  inset: var(--plus) 0 var(--minus);
}

.level {
  grid-column: 2;
}

.level::after {
  inset: 0 var(--plus) 0 var(--minus);
}

.stick {
  background:
    linear-gradient(var(--line) 0 0) center / 1px 100% no-repeat,
    linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat,
    var(--void);
}

.stick::after {
  top: calc(50% - var(--y) * 44%);
  left: calc(50% + var(--x) * 44%);
  width: 0.9em;
  height: 0.9em;
  border-radius: 50%;
  translate: -50% -50%;
}

.figures {
  display: grid;
  grid-area: 1 / 3 / 3;
  align-content: space-between;
  padding-left: 1em;
}

label {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  color: var(--muted);
}

label output {
  color: var(--text);
  font-family: var(--font-display);
  font-size: 1.3em;
  font-weight: 700;
}

.lamps {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.3em;
  color: var(--muted);
  font-family: var(--font-display);
  text-align: center;
}

.lamps span {
  padding: 0.15em;
  background: var(--void);
}

.lamps .lit {
  background: var(--amber);
  color: var(--void);
  font-weight: 700;
}

.held {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
