<!-- What is plugged in, what has come out, and where each has its bindings from. -->
<script setup lang="ts">
import { reset, type BoundDevice, type Devices } from '@podbay/station/browser';
import { computed, ref } from 'vue';
import { edit } from './use-setup';

const { devices } = defineProps<{ devices: Devices }>();

const SOURCES = { saved: 'Your bindings', profile: 'Built-in bindings', none: 'Not bound yet' };

/** The device whose reset is waiting to be confirmed. */
const resetting = ref<string | null>(null);

const rows = computed(() => {
  const present = devices.rig.devices.value;
  const rowOf = ({ id, name, isPlugged, source }: BoundDevice): Row => ({
    id,
    name,
    state: isPlugged ? 'plugged' : 'unplugged',
    note: SOURCES[source],
  });
  return [
    ...present.map(rowOf),
    ...[...devices.rig.attached].map(([name, device]): Row => {
      return { id: name, name, state: device ? 'plugged' : 'unplugged', note: 'Serial port' };
    }),
    ...devices.settings.value.devices
      .filter(({ id }) => !present.some((device) => device.id === id))
      .map(({ id, name }): Row => ({ id, name, state: 'absent', note: 'Bound, but not seen' })),
  ];
});

interface Row {
  id: string;
  name: string;
  state: 'plugged' | 'unplugged' | 'absent';
  note: string;
}

function askReset(id: string): void {
  if (resetting.value === id) edit(devices, (now) => reset(now, id));
  resetting.value = resetting.value === id ? null : id;
}
</script>

<template>
  <section class="devices plate" aria-label="Devices">
    <h2>Devices</h2>
    <ul>
      <li v-for="{ id, name, state, note } in rows" :key="id" :class="state">
        <p>
          <bdi>{{ name }}</bdi>
          <span v-if="state === 'unplugged'" class="lost">Unplugged</span>
          <span v-else class="hint">{{ note }}</span>
        </p>
        <button
          v-if="state === 'unplugged'"
          type="button"
          class="key"
          @click="devices.rig.dismiss(id)"
        >
          Dismiss
        </button>
        <button
          v-else-if="devices.settings.value.devices.some((saved) => saved.id === id)"
          type="button"
          class="key"
          :class="{ main: resetting === id }"
          @click="askReset(id)"
          @blur="resetting = null"
        >
          {{ resetting === id ? 'Really reset?' : 'Reset' }}
        </button>
      </li>
    </ul>
    <p class="hint">One missing? Press a button on any device.</p>
  </section>
</template>

<style scoped>
.devices {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.4em;
  min-height: 0;
}

ul {
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}

li {
  display: flex;
  gap: 0.7em;
  align-items: center;
  padding: 0.3em 0.3em 0.3em 0;
}

li::before {
  flex: none;
  width: 0.6em;
  height: 0.6em;
  border-radius: 50%;
  background: var(--line);
  content: '';
}

.plugged::before {
  background: var(--green);
}

.unplugged::before {
  background: var(--red);
}

.lost {
  color: var(--red);
}

li p {
  display: grid;
  flex: 1;
  line-height: 1.2;
}

bdi {
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
