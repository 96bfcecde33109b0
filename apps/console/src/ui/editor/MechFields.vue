<!-- One mech's part of the egg: who flies it, what it is, and where it drops. -->
<script setup lang="ts">
import { LEVELS, type Catalog, type EggHost } from '@podbay/formats';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { choicesOf, titledChoices } from '../kit/words';
import ColorField from './ColorField.vue';
import { withPilot } from './draft';
import PilotField from './PilotField.vue';

const { host } = defineProps<{
  host: EggHost;
  catalog: Catalog;
  dropzones: string[];
  teams: string[];
  /** What it will be flown in. */
  color: string | undefined;
}>();
const emit = defineEmits<{ change: [host: EggHost] }>();

function change(changes: Partial<EggHost>): void {
  emit('change', { ...host, ...changes });
}
</script>

<template>
  <div class="mech" :class="{ teamed: teams.length > 0 }">
    <TextField
      v-if="host.bot"
      label="Bot’s callsign"
      :model-value="host.name ?? ''"
      @update:model-value="change({ name: $event })"
    />
    <PilotField
      v-else
      :callsign="host.name ?? ''"
      @type="change({ name: $event })"
      @pick="emit('change', withPilot(host, $event, catalog))"
    />
    <SelectField
      label="Mech"
      :model-value="host.vehicle"
      :choices="titledChoices(catalog.vehicles)"
      @update:model-value="change({ vehicle: $event })"
    />
    <SelectField
      v-if="teams.length > 0"
      label="Team"
      blank="Any"
      :model-value="host.team"
      :choices="choicesOf(teams)"
      @update:model-value="change({ team: $event })"
    />
    <ColorField
      :model-value="color"
      :colors="catalog.colors"
      @update:model-value="change({ color: $event })"
    />
    <SelectField
      label="Drop zone"
      blank="Any"
      :model-value="host.dropzone"
      :choices="choicesOf(dropzones)"
      @update:model-value="change({ dropzone: $event })"
    />
    <SelectField
      v-if="host.bot"
      label="Skill"
      :model-value="host.bot"
      :choices="choicesOf(LEVELS)"
      @update:model-value="change({ bot: $event })"
    />
    <SelectField
      v-else
      label="Experience"
      blank="Default"
      :model-value="host.experience"
      :choices="choicesOf(LEVELS)"
      @update:model-value="change({ experience: $event })"
    />
    <slot />
  </div>
</template>

<style scoped>
.mech {
  display: grid;
  grid-template-columns: minmax(7rem, 1fr) 6.8rem 4rem 5.8rem 7rem var(--control-height);
  gap: 0.5rem;
  align-items: end;
}

.teamed {
  grid-template-columns: minmax(5rem, 1fr) 6.8rem 5rem 4rem 5.8rem 7rem var(--control-height);
}

@container (width < 40rem) {
  .mech {
    grid-template-columns: repeat(3, 1fr);
  }
}
</style>
