<!-- What a party and a league night are both made from: pasted names, a preset, flights and a bay. -->
<script setup lang="ts">
import PresetPicker from '../check-in/PresetPicker.vue';
import type { Form } from '../kit/form';
import FormField from '../kit/FormField.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { counted } from '../kit/words';
import type { PartyDraft } from './draft';
import { FLIGHT_CHOICES, type Gathering } from './gathering';
import NameChips from './NameChips.vue';

defineProps<{
  /** What it makes, which is also its name until it is given one. */
  noun: string;
  /** Who the names are taken to be. */
  who: string;
  gathering: Gathering;
  plan: { heats: number; words: string } | undefined;
  form: Form;
}>();
const draft = defineModel<PartyDraft>({ required: true });
</script>

<template>
  <form class="padded" novalidate @submit.prevent="form.submit">
    <div class="stack">
      <FormField
        v-slot="{ control }"
        label="Names"
        :hint="
          gathering.names.length > 0
            ? `${counted(gathering.names.length, 'pilot')}, ${who}`
            : undefined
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
      <NameChips v-if="gathering.names.length > 0" :names="gathering.names" />
      <slot name="names" />
    </div>
    <div class="stack">
      <TextField
        v-model="draft.name"
        :label="`${noun} name`"
        :placeholder="noun"
        :fault="form.faults.name"
      />
      <PresetPicker v-model="draft.presetId" />
      <div class="pair">
        <SelectField v-model="draft.flightsEach" label="Flights each" :choices="FLIGHT_CHOICES" />
        <SelectField
          label="Bay"
          :model-value="gathering.place?.value"
          :choices="gathering.places"
          :blank="gathering.place ? undefined : 'None with pods'"
          @update:model-value="draft.place = $event"
        />
      </div>
      <slot name="rules" />
      <NoticeBox v-if="form.refusal" tone="bad" role="alert">{{ form.refusal }}</NoticeBox>
      <NoticeBox v-else-if="plan" tone="idle" role="status">{{ plan.words }}</NoticeBox>
      <button class="button primary large" :disabled="form.busy">
        Queue {{ plan ? counted(plan.heats, 'heat') : 'heats' }}
      </button>
    </div>
  </form>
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
