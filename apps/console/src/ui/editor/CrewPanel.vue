<!-- Who takes part: a row for each station of the mission's bays, then for the egg's other hosts. -->
<script setup lang="ts">
import { Bot, Monitor, Plus } from '@lucide/vue';
import {
  fliesMech,
  LEVELS,
  MAX_PILOTS,
  pilotsOf,
  withoutHost,
  type Catalog,
  type Egg,
  type HostRole,
  type Station,
} from '@podbay/formats';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import TeamBoard from '../check-in/TeamBoard.vue';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import SelectField from '../kit/SelectField.vue';
import { choicesOf, counted } from '../kit/words';
import { addBot, asBot, asPilot, DEFAULT_SKILL, fillWithBots } from './bots';
import {
  atAddress,
  colorOf,
  dropzonesOf,
  isEmptySeat,
  newHost,
  teamsOf,
  usualTeamsOf,
  withHost,
} from './draft';
import HostRow from './HostRow.vue';
import MechFields from './MechFields.vue';
import RecordNote from './RecordNote.vue';
import { asGuest, isNamedHuman } from './records';
import { membersOf, withTeams } from './teams';

const { catalog, stations, bayIds } = defineProps<{
  catalog: Catalog;
  /** All of the venue's, since an imported egg may reach into other bays. */
  stations: Station[];
  /** The mission's own bay, and those that it joins. */
  bayIds: number[];
}>();
const egg = defineModel<Egg>({ required: true });

const skill = ref(DEFAULT_SKILL);
const pilotCount = computed(() => pilotsOf(egg.value).length);

const rows = computed(() => {
  const ofBay = bayIds.flatMap((id) => stations.filter(({ bayId }) => bayId === id));
  const others = egg.value.hosts.filter(({ address }) => !atAddress(ofBay, address));
  return [...ofBay, ...others].map(({ address }) => ({
    address,
    station: atAddress(stations, address),
    host: atAddress(egg.value.hosts, address),
  }));
});

function assign(address: string, role: HostRole): void {
  egg.value = withHost(egg.value, newHost(egg.value, address, role, catalog));
}
</script>

<template>
  <PanelSection title="Crew" class="crew">
    <template #tools>
      <slot />
      <p class="eyebrow">{{ counted(pilotCount, 'mech') }}</p>
    </template>

    <EmptyState v-if="rows.length === 0" :icon="Monitor" title="No stations in this bay">
      <RouterLink to="/stations">Pair some stations</RouterLink>, or let bots fly on their own.
    </EmptyState>
    <HostRow
      v-for="{ address, station, host } in rows"
      :key="address"
      :address="address"
      :station="station"
      :host="host"
      @assign="assign(address, $event)"
      @leave="egg = withoutHost(egg, address)"
    >
      <MechFields
        v-if="host && fliesMech(host)"
        :host="host"
        :catalog="catalog"
        :dropzones="dropzonesOf(egg.map, catalog)"
        :color="colorOf(host, egg, catalog)"
        :teams="teamsOf(egg, catalog)"
        @change="egg = withHost(egg, $event)"
      >
        <button
          v-if="station"
          class="button quiet icon"
          aria-label="Flown by a bot"
          title="Flown by a bot"
          :aria-pressed="Boolean(host.bot)"
          @click="egg = withHost(egg, host.bot ? asPilot(host) : asBot(egg, host, skill))"
        >
          <Bot />
        </button>
      </MechFields>
      <template v-if="host && isNamedHuman(host)" #note>
        <RecordNote :host @guest="egg = withHost(egg, asGuest(host))" />
      </template>
    </HostRow>

    <TeamBoard
      v-if="pilotCount > 0 && usualTeamsOf(egg, catalog).length > 0"
      :members="membersOf(egg, stations)"
      :usual-teams="usualTeamsOf(egg, catalog)"
      :catalog
      @assign="egg = withTeams(egg, $event)"
    />

    <footer class="row padded">
      <SelectField v-model="skill" label="New bots’ skill" :choices="choicesOf(LEVELS)" />
      <button
        class="button"
        :disabled="!egg.hosts.some(isEmptySeat)"
        @click="egg = fillWithBots(egg, skill)"
      >
        <Bot />Fill empty pods with bots
      </button>
      <button
        class="button"
        :disabled="pilotCount >= MAX_PILOTS"
        @click="egg = addBot(egg, skill, catalog, stations)"
      >
        <Plus />Add bot
      </button>
    </footer>
  </PanelSection>
</template>

<style scoped>
.crew {
  container-type: inline-size;
}

footer {
  align-items: end;
}
</style>
