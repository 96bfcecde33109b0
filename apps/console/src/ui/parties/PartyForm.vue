<!-- Makes a party from pasted names, and shows its heats before they are queued. -->
<script setup lang="ts">
import { heatSizes, MAX_FLIGHTS_EACH, partyInputSchema } from '@podbay/formats';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useOpenings } from '../check-in/api';
import PresetPicker from '../check-in/PresetPicker.vue';
import { usePreset } from '../check-in/presets';
import { useForm } from '../kit/form';
import FormField from '../kit/FormField.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { useVenueTime } from '../kit/venue-time';
import { counted, listed } from '../kit/words';
import { partiesApi } from './api';
import { clearPartyDraft, partyDraft as draft } from './draft';
import NameChips from './NameChips.vue';
import { readPastedNames } from './pasted-names';

const FLIGHTS = Array.from({ length: MAX_FLIGHTS_EACH }, (_, index) => ({
  value: index + 1,
  label: String(index + 1),
}));

const router = useRouter();
const { formatTime } = useVenueTime();
const names = computed(() => readPastedNames(draft.pasted));
const preset = usePreset(() => draft.presetId);
const { data: openings } = useOpenings(
  () => 1,
  () => preset.value?.settings.length,
);

const places = computed(() => {
  const bays = openings.value ?? [];
  const each = bays.map((bay) => ({
    value: bay.name,
    label: `${bay.name}, ${bay.ahead > 0 ? `from ${formatTime(bay.estimatedStartAt)}` : 'now'}`,
    bays: [bay],
  }));
  return bays.length > 1 ? [...each, { value: '', label: 'All, side by side', bays }] : each;
});
const place = computed(
  () => places.value.find(({ value }) => value === draft.place) ?? places.value[0],
);

const plan = computed(() => {
  if (!place.value || names.value.length < 2) return undefined;
  const pods = Math.min(...place.value.bays.map((bay) => bay.pods.length));
  const sizes = heatSizes(names.value.length, pods);
  const heats = `${sizes.length === 1 ? 'one heat' : 'heats'} of ${listed(sizes.map(String))}`;
  const remixed = sizes.length > 1 && draft.flightsEach > 1 ? ', remixed each round' : '';
  return {
    heats: sizes.length * draft.flightsEach,
    words: `${counted(draft.flightsEach, 'round')}, in ${heats}${remixed}.`,
  };
});

const form = useForm(
  partyInputSchema,
  () => ({
    name: draft.name.trim() || 'Party',
    pilots: names.value.map(({ callsign }) => ({ callsign })),
    flightsEach: draft.flightsEach,
    presetId: preset.value?.id,
    bayIds: place.value?.bays.flatMap(({ bayIds }) => bayIds),
  }),
  async (input) => {
    const { id } = await partiesApi.add(input);
    await router.push(`/parties/${id}`);
    clearPartyDraft();
  },
);
</script>

<template>
  <PanelSection title="New party">
    <form class="padded" novalidate @submit.prevent="form.submit">
      <div class="stack">
        <FormField
          v-slot="{ control }"
          label="Names"
          :hint="
            names.length > 0 ? `${counted(names.length, 'pilot')}, each a new guest` : undefined
          "
          :fault="form.faults.pilots"
        >
          <textarea
            v-model="draft.pasted"
            class="input"
            placeholder="Paste them as they come: a line each, with commas, as a list, or from a spreadsheet."
            spellcheck="false"
            v-bind="control"
          />
        </FormField>
        <NameChips v-if="names.length > 0" :names />
      </div>
      <div class="stack">
        <TextField
          v-model="draft.name"
          label="Party name"
          placeholder="Party"
          :fault="form.faults.name"
        />
        <PresetPicker v-model="draft.presetId" />
        <div class="pair">
          <SelectField v-model="draft.flightsEach" label="Flights each" :choices="FLIGHTS" />
          <SelectField
            label="Bay"
            :model-value="place?.value"
            :choices="places"
            @update:model-value="draft.place = $event"
          />
        </div>
        <NoticeBox v-if="form.refusal" tone="bad" role="alert">{{ form.refusal }}</NoticeBox>
        <NoticeBox v-else-if="plan" tone="idle" role="status">{{ plan.words }}</NoticeBox>
        <button class="button primary large" :disabled="form.busy">
          Queue {{ plan ? counted(plan.heats, 'heat') : 'heats' }}
        </button>
      </div>
    </form>
  </PanelSection>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--gap) 2rem;

  @media (width >= 50rem) {
    grid-template-columns: minmax(0, 1fr) 23rem;
  }
}

textarea {
  height: 14rem;
  padding-block: 0.6rem;
  color: inherit;
  font: inherit;
  resize: vertical;
}

.pair {
  display: grid;
  grid-template-columns: 7rem minmax(0, 1fr);
  gap: 0.6rem;
}
</style>
