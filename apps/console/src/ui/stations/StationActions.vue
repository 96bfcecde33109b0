<!-- What can be done to a station: the two commonest at a touch, and the rest in a menu. -->
<script setup lang="ts">
import {
  CircleCheck,
  Copy,
  Ellipsis,
  ListRestart,
  Pencil,
  RotateCw,
  ScanEye,
  Signpost,
  Trash2,
  Wrench,
} from '@lucide/vue';
import type { Station } from '@podbay/formats';
import { computed } from 'vue';
import ActionMenu from '../kit/ActionMenu.vue';
import type { Offer } from '../kit/offer';
import { useAction } from '../kit/action';
import { toast } from '../kit/toasts';
import { listed } from '../kit/words';
import { stationsApi } from './api';

const { station } = defineProps<{ station: Station }>();
const emit = defineEmits<{ edit: []; takeOut: [] }>();

const action = useAction();

const podOffers: Offer[] = [
  { label: 'Copy controls to the bay', icon: Copy, run: copySettings },
  { label: 'Reset controls', icon: ListRestart, run: resetSettings },
  { label: 'Open its sign', icon: Signpost, run: () => window.open(`/sign?pod=${station.id}`) },
];
const offers = computed((): Offer[] => [
  { label: 'Rename or edit', icon: Pencil, run: () => emit('edit') },
  ...([station.role, station.defaultRole].includes('pod') ? podOffers : []),
  station.outOfService
    ? { label: 'Put back in service', icon: CircleCheck, run: putBack }
    : { label: 'Take out of service', icon: Wrench, run: () => emit('takeOut') },
  { label: 'Retire', icon: Trash2, run: retire, destroys: true },
]);

function identify(): Promise<void> {
  return action.run(async () => {
    await stationsApi.identify(station.id);
    toast('good', `${station.name} is showing its name.`);
  });
}

function reload(): Promise<void> {
  const { id, name, role, health } = station;
  const question = {
    title: `Reload ${name}?`,
    consequence: 'Its pilot is flying. They lose a few seconds, and keep their mech and score.',
    action: 'Reload station',
  };
  const isFlying = role === 'pod' && health.state === 'running';
  return action.run(
    () => stationsApi.reload(id).then(() => toast('good', `${name} is reloading.`)),
    isFlying ? question : undefined,
  );
}

function copySettings(): Promise<void> {
  const copy = async (): Promise<void> => {
    const { from, to } = await stationsApi.copySettings(station.id);
    toast('good', `Copied the controls of ${from} to ${listed(to)}.`);
  };
  return action.run(copy, {
    title: `Copy the controls of ${station.name} to its bay?`,
    consequence:
      'Every other pod in the bay takes its bindings, rumble, shake and flashes at once. Each keeps its own calibration and serial ports.',
    action: 'Copy controls',
  });
}

function resetSettings(): Promise<void> {
  const reset = async (): Promise<void> => {
    await stationsApi.resetSettings(station.id);
    toast('good', `${station.name} has the built-in controls again.`);
  };
  return action.run(reset, {
    title: `Reset the controls of ${station.name}?`,
    consequence: 'It forgets its bindings, calibration, comfort settings and serial ports.',
    action: 'Reset controls',
  });
}

function putBack(): Promise<void> {
  return action.run(() => stationsApi.putInService(station.id));
}

function retire(): Promise<void> {
  return action.run(() => stationsApi.retire(station.id), {
    title: `Retire ${station.name}?`,
    consequence:
      'The console forgets this screen at once, even in a mission. To come back, it has to be paired again.',
    action: 'Retire station',
  });
}
</script>

<template>
  <button
    class="button quiet icon"
    title="Identify"
    :aria-label="`Identify ${station.name}`"
    :disabled="!station.health.online"
    @click="identify"
  >
    <ScanEye />
  </button>
  <button
    class="button quiet icon"
    title="Reload"
    :aria-label="`Reload ${station.name}`"
    :disabled="!station.health.online"
    @click="reload"
  >
    <RotateCw />
  </button>
  <ActionMenu class="quiet icon" :aria-label="`More for ${station.name}`" :offers="offers">
    <Ellipsis />
  </ActionMenu>
</template>
