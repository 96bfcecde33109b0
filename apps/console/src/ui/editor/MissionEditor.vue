<!-- The mission editor: the form on one side, and the egg that it makes on the other. -->
<script setup lang="ts">
import { Link2, X } from '@lucide/vue';
import {
  fliesMech,
  type Catalog,
  type Desk,
  type MissionSettings,
  type MissionView,
} from '@podbay/formats';
import { ref } from 'vue';
import NoticeBox from '../kit/NoticeBox.vue';
import { provideVenueStudio } from '../api/content';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import SelectField from '../kit/SelectField.vue';
import { bayChoices, bayLabel, venueBays, venueStations } from '../stations/venue-layout';
import CrewPanel from './CrewPanel.vue';
import { DRAFT_FILE, withSettings } from './draft';
import EggFileButtons from './EggFileButtons.vue';
import EggPanel from './EggPanel.vue';
import MatchDialog from './MatchDialog.vue';
import MissionFields from './MissionFields.vue';
import PresetMenu from './PresetMenu.vue';
import { crewOf } from './records';
import StartPanel from './StartPanel.vue';
import { useDraft } from './use-draft';

const { desk, catalog, eggText, bayId, source } = defineProps<{
  desk: Desk;
  catalog: Catalog;
  eggText?: string;
  bayId?: number;
  /** The scheduled mission that saving replaces. */
  editing?: MissionView;
  /** The mission that it is filled from, to be edited or copied. */
  source?: MissionView;
}>();

provideVenueStudio();
const draft = useDraft(
  () => desk,
  () => catalog,
  bayId,
);
if (eggText !== undefined) draft.open(() => eggText, DRAFT_FILE, source?.hosts);
const rated = ref(source?.rated ?? true);

function applyPreset(settings: MissionSettings): void {
  draft.egg = withSettings(draft.egg, settings, catalog);
  rated.value = settings.rated;
}
</script>

<template>
  <PageHeader :title="editing ? `Edit mission ${editing.id}` : 'New mission'">
    <EggFileButtons :text="draft.text" @open="draft.open" />
  </PageHeader>

  <NoticeBox v-if="draft.refusal" tone="bad" role="alert">
    <strong>That egg was refused, and the form is as it was.</strong>
    <p class="mono small">{{ draft.refusal.message }}</p>
    <template #action>
      <button class="button quiet icon" aria-label="Dismiss" @click="draft.refusal = undefined">
        <X />
      </button>
    </template>
  </NoticeBox>

  <div class="with-aside editor">
    <div class="stack">
      <PanelSection title="Mission">
        <template #tools>
          <label class="row rated"><input v-model="rated" type="checkbox" />Rated</label>
          <PresetMenu @pick="applyPreset" />
        </template>
        <MissionFields v-model="draft.egg" :catalog="catalog">
          <!-- The key puts the choice back when the operator cancels a move to another bay. -->
          <SelectField
            :key="String(Boolean(draft.arrival))"
            label="Bay"
            :model-value="draft.bayId"
            :choices="bayChoices(desk)"
            @update:model-value="draft.moveTo"
          />
        </MissionFields>
      </PanelSection>
      <CrewPanel
        v-model="draft.egg"
        :catalog="catalog"
        :stations="venueStations(desk)"
        :bay-ids="draft.bayIds"
      >
        <button
          v-for="bay in venueBays(desk).filter(({ id }) => id !== draft.bayId)"
          :key="bay.id"
          class="button quiet"
          :aria-pressed="draft.bayIds.includes(bay.id)"
          @click="draft.toggleJoin(bay.id)"
        >
          <Link2 />Join {{ bayLabel(bay) }}
        </button>
      </CrewPanel>
    </div>
    <div class="stack aside">
      <StartPanel
        :verdict="draft.verdict"
        :bay-id="draft.bayId"
        :crew="crewOf(draft.egg.hosts)"
        :has-mechs="draft.egg.hosts.some(fliesMech)"
        :rated="rated"
        :editing="editing"
        :source="source"
      />
      <EggPanel :text="draft.text" :verdict="draft.verdict" />
    </div>
  </div>

  <MatchDialog
    v-if="draft.arrival"
    :arrival="draft.arrival"
    @settle="draft.settle"
    @close="draft.arrival = undefined"
  />
</template>

<style scoped>
.editor {
  --aside: 22rem;
}

.rated {
  min-height: var(--control-height);
  padding-inline: 0.6rem;
  cursor: pointer;
}

.aside {
  --egg-height: max(14rem, 100dvh - 38rem);

  position: sticky;
  top: 5.25rem;
}
</style>
