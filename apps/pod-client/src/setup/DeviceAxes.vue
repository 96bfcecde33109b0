<!-- One device's bound axes as they move: their calibration, dead zones and inversion. -->
<script setup lang="ts">
import { MAX_DEAD_ZONE, type Calibration } from '@podbay/formats';
import {
  axisNameOf,
  calibrate,
  calibrationOf,
  isLever,
  measure,
  positionOf,
  type BoundDevice,
  type Devices,
} from '@podbay/station/browser';
import { computed, ref, shallowRef, watch } from 'vue';
import { nameOf } from './action-names';
import { edit, useSample } from './use-setup';

const { devices, device } = defineProps<{ devices: Devices; device: BoundDevice }>();

const sample = useSample(devices);
/** How far each axis has gone, while the device is being calibrated. */
const reach = shallowRef<Map<number, { low: number; high: number }> | null>(null);
const outcome = ref('');

const axes = computed(() => {
  const bound = device.bindings.flatMap(({ action, input }) =>
    input.kind === 'axis' ? { action, input } : [],
  );
  return [...new Set(bound.map(({ input }) => input.axis))]
    .sort((a, b) => a - b)
    .map((axis) => {
      const own = bound.filter(({ input }) => input.axis === axis);
      const lever = own.find(({ input }) => isLever(input))?.input.travel;
      const does = own.map(({ action }) => nameOf(action)).join(', ');
      return { ...calibrationOf(device, axis), name: axisNameOf(axis, device), does, lever };
    });
});
type Axis = (typeof axes.value)[number];

function valueOf(axis: number): number {
  return sample.value.readings.get(device.id)?.axes[axis] ?? 0;
}

/** Where the needle and the dead zone lie along the track, from 0 to 1. */
function trackOf(axis: Axis): Record<string, number> {
  const { deadZone, lever } = axis;
  const from = { rising: 0, falling: 1 - deadZone }[lever as string] ?? (1 - deadZone) / 2;
  const at = (1 + positionOf(valueOf(axis.axis), axis)) / 2;
  return { '--at': at, '--from': from, '--width': deadZone };
}

function change(axis: number, changes: Partial<Calibration>): void {
  edit(devices, (now) => calibrate(now, device, [{ ...calibrationOf(device, axis), ...changes }]));
}

function finish(): void {
  const measured = axes.value.flatMap(({ axis, lever }) => {
    const { low = 0, high = 0 } = reach.value?.get(axis) ?? {};
    const ends = measure(low, high, lever ? 'lever' : valueOf(axis));
    return ends ? { ...calibrationOf(device, axis), ...ends } : [];
  });
  const missed = axes.value.filter(({ axis }) => !measured.some((one) => one.axis === axis));
  if (measured.length > 0) edit(devices, (now) => calibrate(now, device, measured));
  const names = missed.map(({ name }) => name).join(', ');
  outcome.value = names ? `Not moved both ways, so left as before: ${names}.` : 'Calibrated.';
  reach.value = null;
}

watch(
  sample,
  () => {
    for (const { axis } of axes.value) {
      const value = valueOf(axis);
      const { low = value, high = value } = reach.value?.get(axis) ?? {};
      reach.value?.set(axis, { low: Math.min(low, value), high: Math.max(high, value) });
    }
  },
  { flush: 'sync' },
);
</script>

<template>
  <section class="plate" :aria-label="device.name">
    <header>
      <h2>
        <bdi>{{ device.name }}</bdi>
      </h2>
      <p :class="reach ? 'order' : 'hint'" role="status">
        {{ reach ? 'Move each axis to both its ends, let go, then finish.' : outcome }}
      </p>
      <button v-if="reach" type="button" class="key" @click="reach = null">Cancel</button>
      <button
        type="button"
        class="key"
        :class="{ main: reach }"
        @click="reach ? finish() : (reach = new Map())"
      >
        {{ reach ? 'Finish' : 'Calibrate' }}
      </button>
    </header>
    <div v-for="axis in axes" :key="axis.axis" class="axis" role="group" :aria-label="axis.name">
      <p>
        <b>{{ axis.name }}</b> <span class="hint">{{ axis.does }}</span>
      </p>
      <div>
        <div class="track" :style="trackOf(axis)" />
        <p class="ends hint">
          <span v-for="end in [axis.min, axis.centre, axis.max]" :key="end">
            {{ end.toFixed(2) }}
          </span>
        </p>
      </div>
      <label class="zone">
        <span>Dead zone {{ Math.round(axis.deadZone * 100) }}%</span>
        <input
          type="range"
          :max="MAX_DEAD_ZONE"
          step="0.01"
          :value="axis.deadZone"
          @input="
            change(axis.axis, { deadZone: ($event.target as HTMLInputElement).valueAsNumber })
          "
        />
      </label>
      <label>
        <input
          type="checkbox"
          :checked="axis.isInverted"
          @change="change(axis.axis, { isInverted: !axis.isInverted })"
        />
        Invert
      </label>
    </div>
  </section>
</template>

<style scoped>
header {
  display: flex;
  gap: 0.6em;
  align-items: center;
  margin-bottom: 0.5em;
}

header p {
  flex: 1;
  text-align: right;
}

.order {
  color: var(--amber);
}

.axis {
  display: grid;
  grid-template-columns: 15em 1fr 10em auto;
  gap: 1.4em;
  align-items: center;
  padding: 0.3em 0;
  border-top: 1px solid var(--line);
}

.axis b,
.zone {
  display: grid;
}

.track {
  position: relative;
  height: 1em;
  margin-top: 0.4em;
  background: var(--void);
  outline: 1px solid var(--line);
}

.track::before,
.track::after {
  position: absolute;
  inset-block: 0;
  content: '';
}

.track::before {
  left: calc(var(--from) * 100%);
  width: calc(var(--width) * 100%);
  background: var(--line);
}

.track::after {
  left: calc(var(--at) * (100% - 0.3em));
  width: 0.3em;
  background: var(--amber);
}

.ends {
  display: flex;
  justify-content: space-between;
  font-size: 0.9em;
}
</style>
