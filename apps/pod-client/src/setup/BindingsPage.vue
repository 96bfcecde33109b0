<!-- Every action, what it is bound to on each device, and the way to bind it afresh. -->
<script setup lang="ts">
import type { Action } from '@podbay/formats';
import {
  bind,
  labelOf,
  unbind,
  type BoundDevice,
  type Caught,
  type Devices,
} from '@podbay/station/browser';
import { computed, ref } from 'vue';
import { ACTION_GROUPS, nameOf } from './action-names';
import MoveItNow from './MoveItNow.vue';
import { edit, useSample } from './use-setup';

const { devices } = defineProps<{ devices: Devices }>();

const sample = useSample(devices);
const group = ref('Driving');
const binding = ref<Action | null>(null);
const news = ref('');

const rows = computed(() =>
  (ACTION_GROUPS[group.value] ?? []).map((action) => ({
    action,
    chips: devices.rig.devices.value.flatMap((device) =>
      device.bindings
        .filter((bound) => bound.action === action)
        .map((bound) => ({ device, bound, label: labelOf(bound.input, device) })),
    ),
  })),
);

function take(action: Action, { deviceId, input }: Caught): void {
  const deviceNow = (): BoundDevice | undefined =>
    devices.rig.devices.value.find(({ id }) => id === deviceId);
  const actionsNow = (): Action[] => deviceNow()?.bindings.map((bound) => bound.action) ?? [];
  const [device, before] = [deviceNow(), actionsNow()];
  if (!device) return;
  edit(devices, (now) => bind(now, device, action, input));
  const lost = [...new Set(before)].filter((other) => !actionsNow().includes(other)).map(nameOf);
  news.value =
    `${nameOf(action)} is now ${labelOf(input, device)}.` +
    (lost.length > 0 ? ` Taken from: ${lost.join(', ')}.` : '');
}
</script>

<template>
  <section class="bindings plate" aria-label="Bindings">
    <div class="groups" role="group" aria-label="Groups">
      <button
        v-for="(_, name) in ACTION_GROUPS"
        :key="name"
        type="button"
        class="key"
        :aria-pressed="name === group"
        @click="group = name"
      >
        {{ name }}
      </button>
      <p class="hint" role="status">{{ news || 'Choose Bind, then move the control.' }}</p>
    </div>
    <div :key="group" class="rows">
      <table>
        <tr v-for="{ action, chips } in rows" :key="action">
          <th scope="row" :class="{ held: sample.held.has(action) }">{{ nameOf(action) }}</th>
          <td class="chips">
            <button
              v-for="{ device, bound, label } in chips"
              :key="device.id + label"
              type="button"
              class="chip"
              :class="{ unplugged: !device.isPlugged }"
              :aria-label="`Unbind ${label} of ${device.name}`"
              @click="edit(devices, (now) => unbind(now, device, bound))"
            >
              <bdi v-if="device.layout !== 'keyboard'">{{ device.name }}</bdi>
              <b>{{ label }}</b>
            </button>
          </td>
          <td>
            <button
              type="button"
              class="key"
              :aria-label="`Bind ${nameOf(action)}`"
              @click="binding = action"
            >
              Bind
            </button>
          </td>
        </tr>
      </table>
    </div>
    <MoveItNow
      v-if="binding"
      :devices
      :action="binding"
      :readings="sample.readings"
      @caught="take(binding, $event)"
      @close="binding = null"
    />
  </section>
</template>

<style scoped>
.bindings {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.6em;
  min-height: 0;
}

.groups {
  display: flex;
  gap: 0.4em;
  align-items: center;
}

.groups p {
  margin-left: auto;
  padding-left: 1em;
  line-height: 1.1;
  text-align: right;
}

.rows {
  overflow-y: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
}

tr {
  border-top: 1px solid var(--line);
}

th {
  padding-right: 1.5em;
  font-weight: 500;
  text-align: left;
  white-space: nowrap;
}

th::before {
  display: inline-block;
  width: 0.6em;
  height: 0.6em;
  margin-right: 0.7em;
  background: var(--line);
  content: '';
}

.held::before {
  background: var(--amber);
}

td {
  padding: 0.5em 0.3em;
}

.chips {
  width: 100%;
  padding-block: 0.3em;
}

.chip {
  display: inline-flex;
  gap: 0.5em;
  margin: 0.15em 0.4em 0.15em 0;
  padding: 0.15em 0.6em;
  border: 1px solid transparent;
  border-radius: 0.25em;
  background: var(--raised);
  white-space: nowrap;
  cursor: pointer;
}

.chip bdi {
  max-width: 9em;
  overflow: hidden;
  color: var(--muted);
  text-overflow: ellipsis;
}

.chip b {
  color: var(--cyan);
  font-weight: 600;
}

.chip::after {
  color: var(--muted);
  content: '×';
}

.chip:hover {
  border-color: var(--red);
}

.unplugged b {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
