<!-- The venue's screens: those asking to pair, those paired, and how to add another. -->
<script setup lang="ts">
import { Plus } from '@lucide/vue';
import type { Bay, Station } from '@podbay/formats';
import { ref, shallowRef } from 'vue';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import WithDesk from '../shell/WithDesk.vue';
import BayDialog from './BayDialog.vue';
import BayStations from './BayStations.vue';
import NewScreenGuide from './NewScreenGuide.vue';
import PairingForm from './PairingForm.vue';
import ServiceDialog from './ServiceDialog.vue';
import StationDialog from './StationDialog.vue';
import { bayChoices, stationsIn, venueBays } from './venue-layout';

const addingBay = ref(false);
const editingBay = shallowRef<Bay>();
const editing = shallowRef<Station>();
const takingOut = shallowRef<Station>();
</script>

<template>
  <PageHeader title="Stations" summary="Every paired screen, in the bay that it flies with.">
    <button class="button" @click="addingBay = true"><Plus />Add bay</button>
  </PageHeader>

  <WithDesk v-slot="{ desk }">
    <div class="stack">
      <PanelSection v-if="desk.pairings.length > 0" class="tone-live" title="Waiting to pair">
        <PairingForm
          v-for="pairing in desk.pairings"
          :key="pairing.code"
          :pairing="pairing"
          :bays="bayChoices(desk)"
        />
      </PanelSection>
      <BayStations
        v-for="bay in venueBays(desk)"
        :key="bay.id"
        :bay="bay"
        :stations="stationsIn(desk, bay.id)"
        :is-only-bay="venueBays(desk).length === 1"
        @edit-bay="editingBay = bay"
        @edit="editing = $event"
        @take-out="takingOut = $event"
      />
      <NewScreenGuide />
    </div>
    <StationDialog
      v-if="editing"
      :station="editing"
      :bays="bayChoices(desk)"
      @close="editing = undefined"
    />
  </WithDesk>
  <BayDialog v-if="addingBay" @close="addingBay = false" />
  <BayDialog v-if="editingBay" :bay="editingBay" @close="editingBay = undefined" />
  <ServiceDialog v-if="takingOut" :station="takingOut" @close="takingOut = undefined" />
</template>
