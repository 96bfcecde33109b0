<!-- Gives a duplicate's missions to the pilot who is kept. -->
<script setup lang="ts">
import type { Pilot } from '@podbay/formats';
import { computed, ref } from 'vue';
import { z } from 'zod';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import QueryResult from '../kit/QueryResult.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';
import { counted } from '../kit/words';
import { pilotsApi } from './api';
import ChoiceRow from './ChoiceRow.vue';
import { describeRecord, refreshRoster, useRoster } from './roster';

const SHOWN = 4;

const { duplicate } = defineProps<{ duplicate: Pilot }>();
const emit = defineEmits<{ close: [] }>();

const search = ref(duplicate.name ?? duplicate.callsign);
const matches = useRoster(
  () => ({ limit: SHOWN + 1, offset: 0 }),
  () => search.value,
);
const candidates = computed(() =>
  (matches.data.value?.items ?? []).filter(({ id }) => id !== duplicate.id).slice(0, SHOWN),
);
const keptId = ref<number>();
const kept = computed(() => candidates.value.find(({ id }) => id === keptId.value));

const form = useForm(
  z.object({ keptId: z.number('choose the pilot to keep') }),
  () => ({ keptId: kept.value?.id }),
  async (choice) => {
    toast('good', describeRecord(await pilotsApi.merge(choice.keptId, [duplicate.id])));
    emit('close');
    await refreshRoster();
  },
);

function describe({ name, email, missions }: Pilot): string {
  return [name, email, counted(missions, 'mission')].filter(Boolean).join(' · ');
}
</script>

<template>
  <FormDialog
    :title="`Merge ${duplicate.callsign}`"
    description="When one person has two records, this one's missions go to the other."
    action="Merge pilots"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField
      v-model="search"
      label="Find the pilot to keep"
      type="search"
      maxlength="120"
      :fault="form.faults.keptId"
    />
    <QueryResult :query="matches" what="the roster">
      <fieldset v-if="candidates.length > 0" aria-label="The pilot to keep">
        <ChoiceRow
          v-for="pilot in candidates"
          :key="pilot.id"
          :title="pilot.callsign"
          :detail="describe(pilot)"
        >
          <input v-model="keptId" type="radio" name="kept" :value="pilot.id" />
        </ChoiceRow>
      </fieldset>
      <p v-else class="muted">Nobody else matches. Try a callsign, a name or an email.</p>
    </QueryResult>
    <NoticeBox v-if="kept" tone="busy" role="status">
      <bdi>{{ kept.callsign }}</bdi> stays, and takes over the record of
      <bdi>{{ duplicate.callsign }}</bdi>. This cannot be undone.
    </NoticeBox>
  </FormDialog>
</template>
