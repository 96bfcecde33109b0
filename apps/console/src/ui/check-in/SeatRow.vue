<!-- One pilot of the group: their pod, callsign, mech, level and team. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { DEFAULT_VEHICLE, FIRST_LEVEL, LEVELS, type Catalog, type Opening } from '@podbay/formats';
import { computed, useId, useTemplateRef } from 'vue';
import { capitalised } from '../kit/words';
import CallsignInput from './CallsignInput.vue';
import { stepByKey } from './keys';
import { isTaken, stepped, type Seat } from './seats';

const { catalog, teams } = defineProps<{
  /** From 1. */
  number: number;
  pod: Opening['pods'][number] | undefined;
  catalog: Catalog;
  teams: string[];
  seatedIds: (number | null)[];
  /** The callsign that Enter takes while the row is empty. */
  spare: string | undefined;
  fault: string | undefined;
}>();
const seat = defineModel<Seat>({ required: true });
const emit = defineEmits<{ enter: []; pick: []; move: [step: 1 | -1]; remove: [] }>();

const faultId = useId();
const input = useTemplateRef('input');
const vehicles = computed(() => catalog.vehicles.map(({ name }) => name));

function change(changes: Partial<Seat>): void {
  seat.value = { ...seat.value, ...changes };
}

const vehicle = computed({
  get: () => vehicles.value.find((name) => name === seat.value.vehicle) ?? DEFAULT_VEHICLE,
  set: (chosen) => change({ vehicle: chosen }),
});
const experience = computed({
  get: () => seat.value.experience ?? FIRST_LEVEL,
  set: (chosen) => change({ experience: chosen }),
});
const team = computed({
  get: () => teams.find((name) => name === seat.value.team) ?? null,
  set: (chosen) => change({ team: chosen }),
});

function onKey(event: KeyboardEvent): void {
  stepByKey(event, {
    mech: (step) => (vehicle.value = stepped(vehicles.value, vehicle.value, step)),
    level: (step) => (experience.value = stepped(LEVELS, experience.value, step)),
    team: (step) => (team.value = stepped([null, ...teams], team.value, step)),
  });
  if (event.isComposing || event.ctrlKey || event.metaKey) return;
  const isTyping = event.target instanceof HTMLInputElement;
  if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) {
    // A key that is held down would otherwise fill every pod.
    if (!event.repeat) emit('enter');
  } else if (isTyping && event.key === 'ArrowUp') emit('move', -1);
  else if (isTyping && event.key === 'ArrowDown') emit('move', 1);
  else if (isTyping && event.key === 'Delete' && event.shiftKey) emit('remove');
  else return;
  event.preventDefault();
}

defineExpose({ focus: () => input.value?.focus() });
</script>

<template>
  <li :class="['seat', { taken: isTaken(seat) }]" @keydown="onKey">
    <p class="pod">
      {{ pod?.name ?? '–' }}
      <span v-if="pod && !pod.online" class="note tone-busy">Offline</span>
      <span v-if="seat.pilotId !== null" class="note tone-live">Returning</span>
      <span v-else-if="isTaken(seat)" class="note tone-idle">Guest</span>
    </p>
    <CallsignInput
      ref="input"
      :model-value="seat"
      :seated-ids
      :placeholder="spare ? `${spare}, or type one` : 'Callsign'"
      :aria-label="`Callsign of pilot ${number}`"
      :aria-invalid="Boolean(fault)"
      :aria-describedby="fault && faultId"
      enterkeyhint="next"
      @update:model-value="change"
      @pick="emit('pick')"
    />
    <select v-model="vehicle" class="input" :aria-label="`Mech of pilot ${number}`">
      <option v-for="{ name, title } in catalog.vehicles" :key="name" :value="name">
        {{ title }}
      </option>
    </select>
    <select v-model="experience" class="input" :aria-label="`Level of pilot ${number}`">
      <option v-for="level in LEVELS" :key="level" :value="level">{{ capitalised(level) }}</option>
    </select>
    <select
      v-if="teams.length > 0"
      v-model="team"
      class="input"
      :aria-label="`Team of pilot ${number}`"
    >
      <option :value="null">Any</option>
      <option v-for="name in teams" :key="name" :value="name">{{ capitalised(name) }}</option>
    </select>
    <button
      v-if="isTaken(seat)"
      class="button quiet icon"
      tabindex="-1"
      :aria-label="`Remove ${seat.callsign}`"
      @click="emit('remove')"
    >
      <X />
    </button>
    <p v-if="fault" :id="faultId" class="small fault" role="alert">{{ capitalised(fault) }}.</p>
  </li>
</template>

<style scoped>
.seat:focus-within {
  background: color-mix(in srgb, var(--cyan) 6%, transparent);
  box-shadow: inset 3px 0 var(--cyan);
}

.note {
  display: block;
  color: var(--tone);
  font-family: var(--font-body);
  font-size: 0.75rem;
  font-weight: 400;
}

.taken :deep(input) {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

.seat:not(.taken) select {
  color: var(--muted);
}

.fault {
  grid-column: 2 / -1;
  color: var(--red);
}
</style>
