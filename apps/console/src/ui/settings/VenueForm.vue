<!-- Changes the venue's name, address, time zone and paper. -->
<script setup lang="ts">
import { settingsChangeSchema, type Venue } from '@podbay/formats';
import { computed, reactive, watch } from 'vue';
import { queryClient } from '../api/query-client';
import { api } from '../api/routes';
import { isAdmin } from '../api/session';
import { useForm } from '../kit/form';
import NoticeBox from '../kit/NoticeBox.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';
import { timeZoneChoices } from './time-zones';

const PAPERS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'US Letter' },
] as const;

const props = defineProps<{ venue: Venue }>();

const saved = computed(() => {
  const { venueName, venueAddress, timeZone, paper } = props.venue;
  return { venueName, venueAddress: venueAddress ?? '', timeZone, paper };
});
const values = reactive({ ...saved.value });
// Left showing the old ones, this form would undo what was saved on another screen.
watch(
  () => JSON.stringify(saved.value),
  () => Object.assign(values, saved.value),
);

const timeZones = computed(() => timeZoneChoices(props.venue.timeZone));
const form = useForm(
  settingsChangeSchema,
  () => ({ ...values, venueAddress: values.venueAddress.trim() || null }),
  async (settings) => {
    await api.saveSettings(settings);
    await queryClient.invalidateQueries({ queryKey: ['venue'] });
    toast('good', 'Settings saved.');
  },
);
</script>

<template>
  <form class="stack padded" novalidate @submit.prevent="form.submit">
    <NoticeBox v-if="!isAdmin" tone="idle">Only an admin can change these.</NoticeBox>
    <fieldset class="stack" :disabled="!isAdmin">
      <TextField
        v-model="values.venueName"
        label="Venue name"
        hint="Shown here and on the stations."
        :fault="form.faults.venueName"
      />
      <TextField
        v-model="values.venueAddress"
        label="Venue address"
        type="url"
        placeholder="Chosen by the console"
        :hint="`How other machines reach this console. Links now start with ${venue.linkBase}`"
        :fault="form.faults.venueAddress"
      />
      <div class="fields">
        <SelectField
          v-model="values.timeZone"
          label="Time zone"
          hint="For every time shown, and for where a day ends."
          :choices="timeZones"
          :fault="form.faults.timeZone"
        />
        <SelectField
          v-model="values.paper"
          label="Paper"
          hint="For score sheets and standings."
          :choices="PAPERS"
        />
      </div>
    </fieldset>
    <NoticeBox v-if="form.refusal" tone="bad" role="alert">{{ form.refusal }}</NoticeBox>
    <footer class="row">
      <p class="eyebrow">Podbay {{ venue.version }}</p>
      <button v-if="isAdmin" class="button primary" :disabled="form.busy">Save settings</button>
    </footer>
  </form>
</template>

<style scoped>
fieldset:disabled {
  color: var(--muted);
}

footer {
  justify-content: space-between;
}
</style>
