<!-- Makes a party from pasted names, and shows its heats before they are queued. -->
<script setup lang="ts">
import { heatSizes, partyInputSchema } from '@podbay/formats';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useForm } from '../kit/form';
import PanelSection from '../kit/PanelSection.vue';
import { counted, listed } from '../kit/words';
import { partiesApi } from './api';
import { clearDraft, partyDraft as draft } from './draft';
import { useGathering } from './gathering';
import HeatsForm from './HeatsForm.vue';

const NOUN = 'Party';

const router = useRouter();
const gathering = useGathering(draft);

const plan = computed(() => {
  const { names, place } = gathering;
  if (!place || names.length < 2) return undefined;
  const sizes = heatSizes(names.length, place.pods);
  const heats = `${sizes.length === 1 ? 'one heat' : 'heats'} of ${listed(sizes.map(String))}`;
  const remixed = sizes.length > 1 && draft.flightsEach > 1 ? ', remixed each round' : '';
  return {
    heats: sizes.length * draft.flightsEach,
    words: `${counted(draft.flightsEach, 'round')}, in ${heats}${remixed}.`,
  };
});

const form = useForm(
  partyInputSchema,
  () => ({ ...gathering.input, name: draft.name.trim() || NOUN }),
  async (input) => {
    const { id } = await partiesApi.add(input);
    await router.push(`/parties/${id}`);
    clearDraft(draft);
  },
);
</script>

<template>
  <PanelSection title="New party">
    <HeatsForm :model-value="draft" :noun="NOUN" who="each a new guest" :gathering :plan :form />
  </PanelSection>
</template>
