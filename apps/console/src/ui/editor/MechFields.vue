<!-- One mech's part of the egg: who flies it, what it is, and where it drops. -->
<script setup lang="ts">
import { LEVELS, type Catalog, type EggHost } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import CallsignInput from '../check-in/CallsignInput.vue';
import { NOBODY } from '../check-in/seats';
import FormField from '../kit/FormField.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { choicesOf } from '../kit/words';
import ColorField from './ColorField.vue';
import MechPortrait from './MechPortrait.vue';
import { asGuest, withPilot } from './records';
import VehicleField from './VehicleField.vue';

const { host, color } = defineProps<{
  host: EggHost;
  catalog: Catalog;
  dropzones: string[];
  teams: string[];
  /** What it will be flown in. */
  color: string | undefined;
}>();
const emit = defineEmits<{ change: [host: EggHost] }>();

const paints = computed(() => ({ color, badge: host.badge, patch: host.patch }));

function change(changes: Partial<EggHost>): void {
  emit('change', { ...host, ...changes });
}

function retype(callsign: string): void {
  emit('change', asGuest(host, callsign));
}
</script>

<template>
  <div class="mech" :class="{ teamed: teams.length > 0 }">
    <TextField
      v-if="host.bot"
      label="Bot’s callsign"
      :model-value="host.name ?? ''"
      @update:model-value="retype"
    />
    <FormField v-else v-slot="{ control }" label="Pilot">
      <CallsignInput
        :model-value="{ ...NOBODY, callsign: host.name ?? '' }"
        placeholder="Callsign"
        list-label="Those who have been before"
        v-bind="control"
        @update:model-value="retype($event.callsign)"
        @pick="emit('change', withPilot(host, $event, catalog))"
      />
    </FormField>
    <RouterLink
      v-if="host.vehicle"
      class="portrait"
      target="_blank"
      title="Turn it round, in a new tab"
      :to="{ path: '/content/mechs', query: { name: host.vehicle } }"
    >
      <MechPortrait :mech="{ vehicle: host.vehicle, ...paints }" :catalog="catalog" />
    </RouterLink>
    <VehicleField
      :model-value="host.vehicle"
      :paints="paints"
      :catalog="catalog"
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
      blank="Not set: standard"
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
  grid-template-columns: minmax(7rem, 1fr) 4.25rem 6.8rem 4rem 5.8rem 7rem var(--control-height);
  gap: 0.5rem;
  align-items: end;
}

.teamed {
  grid-template-columns: minmax(5rem, 1fr) 4.25rem 6.8rem 5rem 4rem 5.8rem 7rem var(
      --control-height
    );
}

@container (width < 45rem) {
  .mech {
    grid-template-columns: repeat(4, 1fr);
  }

  .portrait {
    grid-area: 1 / 1 / span 2;
    align-self: center;
  }
}
</style>
