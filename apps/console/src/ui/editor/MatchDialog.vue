<!-- Has the operator say what becomes of each host whose address is not a station here. -->
<script setup lang="ts">
import { fliesMech, type EggHost } from '@podbay/formats';
import { shallowReactive } from 'vue';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import type { Choice } from '../kit/words';
import { ROLES } from '../stations/roles';
import { clashes, unusedStations, type Match, type Target } from './matching';
import type { Arrival } from './use-draft';

const { arrival } = defineProps<{ arrival: Arrival }>();
const emit = defineEmits<{ settle: [arrival: Arrival]; close: [] }>();

const matches: Match[] = arrival.matches.map((match) => shallowReactive({ ...match }));

function choicesFor(host: EggHost): Choice<Target>[] {
  const stations = unusedStations(arrival.egg, arrival.stations);
  return [
    ...stations.map(({ id, name }) => ({ value: id, label: name })),
    ...(fliesMech(host) ? [{ value: 'bot' as const, label: 'A bot' }] : []),
    { value: 'out', label: 'Leave it out' },
  ];
}

function settle(): void {
  if (!matches.some((match) => clashes(match, matches))) emit('settle', { ...arrival, matches });
}
</script>

<template>
  <FormDialog
    title="Match stations"
    description="The egg names addresses that are not here. Say who plays each part."
    action="Use these stations"
    @submit="settle"
    @close="emit('close')"
  >
    <ul>
      <li v-for="match in matches" :key="match.host.address">
        <p class="part">
          <component :is="ROLES[match.host.role].icon" class="muted" />
          <bdi>{{ match.host.name ?? ROLES[match.host.role].label }}</bdi>
        </p>
        <SelectField
          v-model="match.target"
          :label="match.host.address"
          :choices="choicesFor(match.host)"
          :fault="clashes(match, matches) ? 'That station already has a part.' : undefined"
        />
      </li>
    </ul>
  </FormDialog>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 1fr 1.3fr;
  gap: 1rem;
  align-items: center;
  padding-block: 0.7rem;
  border-top: 1px solid var(--line);
}

.part {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
