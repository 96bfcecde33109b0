<!-- Changes the venue's name and address. -->
<script setup lang="ts">
import { settingsSchema, type Venue } from '@podbay/formats';
import { ref } from 'vue';
import { queryClient } from '../api/query-client';
import { api } from '../api/routes';
import { useForm } from '../kit/form';
import NoticeBox from '../kit/NoticeBox.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';

const props = defineProps<{ venue: Venue }>();

const name = ref(props.venue.venueName);
const address = ref(props.venue.venueAddress ?? '');
const form = useForm(
  settingsSchema,
  () => ({ venueName: name.value, venueAddress: address.value.trim() || null }),
  async (settings) => {
    await api.saveSettings(settings);
    await queryClient.invalidateQueries({ queryKey: ['venue'] });
    toast('good', 'Settings saved.');
  },
);
</script>

<template>
  <form class="stack padded" novalidate @submit.prevent="form.submit">
    <TextField
      v-model="name"
      label="Venue name"
      hint="Shown here and on the stations."
      :fault="form.faults.venueName"
    />
    <TextField
      v-model="address"
      label="Venue address"
      type="url"
      placeholder="Chosen by the console"
      :hint="`How other machines reach this console. Links now start with ${venue.linkBase}`"
      :fault="form.faults.venueAddress"
    />
    <NoticeBox v-if="form.refusal" tone="bad" role="alert">{{ form.refusal }}</NoticeBox>
    <footer class="row">
      <p class="eyebrow">Podbay {{ venue.version }}</p>
      <button class="button primary" :disabled="form.busy">Save settings</button>
    </footer>
  </form>
</template>

<style scoped>
footer {
  justify-content: space-between;
}
</style>
