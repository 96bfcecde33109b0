<!-- The mech that the pilot flies most, and the rival who destroys it most. -->
<script setup lang="ts">
import type { PilotCareer } from '@podbay/formats';
import { computed } from 'vue';
import { useCatalog } from '../api/queries';
import { provideVenueStudio } from '../api/content';
import MechPortrait from '../editor/MechPortrait.vue';
import PanelSection from '../kit/PanelSection.vue';
import { counted } from '../kit/words';
import { useTitles } from '../missions/titles';
import { formatCount } from '../owner/figures';
import CareerLink from './CareerLink.vue';
import ProgressBar from './ProgressBar.vue';

const { career } = defineProps<{ career: PilotCareer }>();

provideVenueStudio();

const { data: catalog } = useCatalog();
const titleOf = useTitles();
const stocked = computed(() =>
  catalog.value?.vehicles.find(({ name }) => name === career.favouriteMech?.vehicle),
);
</script>

<template>
  <div class="habits">
    <PanelSection v-if="career.favouriteMech" title="Favourite mech">
      <div class="padded mech">
        <MechPortrait v-if="catalog && stocked" :mech="{ vehicle: stocked.name }" :catalog />
        <div>
          <p class="name">{{ titleOf('vehicles', career.favouriteMech.vehicle) }}</p>
          <p v-if="stocked" class="muted">{{ stocked.tons }} tons</p>
          <p class="muted">{{ counted(career.favouriteMech.missions, 'mission') }}</p>
        </div>
      </div>
    </PanelSection>
    <PanelSection class="tone-bad" title="Nemesis">
      <div v-if="career.nemesis" class="padded nemesis">
        <p class="name">
          <CareerLink :pilot-id="career.nemesis.pilotId" :callsign="career.nemesis.callsign" />
        </p>
        <dl class="row">
          <div>
            <dt class="eyebrow">Mechs lost to them</dt>
            <dd>{{ formatCount(career.nemesis.losses) }}</dd>
          </div>
          <div>
            <dt class="eyebrow">Paid back</dt>
            <dd>{{ formatCount(career.nemesis.kills) }}</dd>
          </div>
        </dl>
        <ProgressBar
          :share="career.nemesis.losses / (career.nemesis.losses + career.nemesis.kills)"
        />
      </div>
      <p v-else class="padded muted">None yet. No rival has destroyed their mech.</p>
    </PanelSection>
  </div>
</template>

<style scoped>
.habits {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: var(--gap);
}

.mech {
  display: flex;
  gap: 1rem;
  align-items: center;
}

.mech-portrait {
  flex: 0 0 9.5rem;
}

.name {
  font: 700 1.8rem / 1.2 var(--font-display);
}

.nemesis {
  display: grid;
  gap: 0.6rem;

  dl {
    justify-content: space-between;
  }

  div + div {
    text-align: right;
  }

  dd {
    font: 700 1.8rem / 1.2 var(--font-display);
  }

  .bar {
    background: var(--green);
  }
}
</style>
