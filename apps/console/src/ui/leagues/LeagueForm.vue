<!-- Makes a league night from pasted names, and shows its shape before it is queued. -->
<script setup lang="ts">
import { leagueHeatSizes, leagueInputSchema } from '@podbay/formats';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useForm } from '../kit/form';
import PanelSection from '../kit/PanelSection.vue';
import { counted } from '../kit/words';
import { clearDraft } from '../parties/draft';
import { useGathering } from '../parties/gathering';
import HeatsForm from '../parties/HeatsForm.vue';
import { leaguesApi } from './api';
import { leagueDraft as draft, rulesOf } from './draft';
import RulesFields from './RulesFields.vue';

const NOUN = 'League night';

const router = useRouter();
const gathering = useGathering(draft);

const plan = computed(() => {
  const { names, place } = gathering;
  if (!place || names.length < 2) return undefined;
  const field = { pilots: names.length, pods: place.pods, bays: place.bayIds.length };
  const sizes = leagueHeatSizes(
    names.map(() => draft.flightsEach),
    field,
  );
  const each = [...new Set(sizes)].sort((a, b) => a - b).join(' or ');
  const final = draft.finalists > 0 ? ', and then a seeded final' : '';
  return { heats: sizes.length, words: `${counted(sizes.length, 'heat')} of ${each}${final}.` };
});

const form = useForm(
  leagueInputSchema,
  () => ({
    ...gathering.input,
    ...rulesOf(draft),
    name: draft.name.trim() || NOUN,
    fromRoster: draft.fromRoster,
  }),
  async (input) => {
    const { id } = await leaguesApi.add(input);
    await router.push(`/leagues/${id}`);
    clearDraft(draft);
  },
);
</script>

<template>
  <PanelSection title="New league night">
    <HeatsForm
      :model-value="draft"
      :noun="NOUN"
      :who="draft.fromRoster ? 'each a new guest unless the roster has them' : 'each a new guest'"
      :gathering
      :plan
      :form
    >
      <template #names>
        <label class="row from-roster">
          <input v-model="draft.fromRoster" type="checkbox" />A callsign on the roster flies on that
          pilot’s record
        </label>
      </template>
      <template #rules><RulesFields :model-value="draft" :faults="form.faults" /></template>
    </HeatsForm>
  </PanelSection>
</template>

<style scoped>
.from-roster {
  flex-wrap: nowrap;
}
</style>
