<!-- Sets when the nightly backup is taken, where it goes and how many are kept. -->
<script setup lang="ts">
import { MAX_NIGHTS_KEPT, nightlyPlanSchema, type Backups } from '@podbay/formats';
import { computed, reactive, watch } from 'vue';
import { useForm } from '../kit/form';
import NoticeBox from '../kit/NoticeBox.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { backupsApi } from './api';

const props = defineProps<{ backups: Backups }>();

const { formatInstant } = useVenueTime();
const saved = computed(() => ({ ...props.backups.plan, folder: props.backups.plan.folder ?? '' }));
const values = reactive({ ...saved.value });
watch(
  () => JSON.stringify(saved.value),
  () => Object.assign(values, saved.value),
);

const form = useForm(
  nightlyPlanSchema,
  () => ({ ...values, folder: values.folder.trim() || null }),
  async (plan) => {
    await backupsApi.savePlan(plan);
    toast('good', 'Nightly backups saved.');
  },
);
</script>

<template>
  <form class="stack padded" novalidate @submit.prevent="form.submit">
    <NoticeBox v-if="backups.fault" tone="bad">The last one failed: {{ backups.fault }}</NoticeBox>
    <label class="row"><input v-model="values.isOn" type="checkbox" />Back up every night</label>
    <div class="fields">
      <TextField
        v-model="values.time"
        label="At"
        type="time"
        hint="Or as soon after as the console is on, with no mission in flight."
        :fault="form.faults.time"
      />
      <TextField
        v-model="values.keepCount"
        label="Nights to keep"
        type="number"
        min="1"
        :max="MAX_NIGHTS_KEPT"
        hint="Older nightly ones are deleted."
        :fault="form.faults.keepCount && `Keep from 1 to ${MAX_NIGHTS_KEPT}.`"
      />
    </div>
    <TextField
      v-model="values.folder"
      label="Folder"
      placeholder="In the data folder"
      :hint="`On the console’s machine. Backups now go to ${backups.folder}`"
      :fault="form.faults.folder"
    />
    <NoticeBox v-if="backups.isOnDataDisk" tone="busy">
      The backups are on the same disk as the data, so one failure would take both. Give them a
      folder on another.
    </NoticeBox>
    <NoticeBox v-if="form.refusal" tone="bad" role="alert">{{ form.refusal }}</NoticeBox>
    <footer class="row">
      <p class="small muted">
        <template v-if="backups.nextAt">Next: {{ formatInstant(backups.nextAt) }}</template>
      </p>
      <button class="button" :disabled="form.busy">Save plan</button>
    </footer>
  </form>
</template>

<style scoped>
form {
  overflow-wrap: anywhere;
}

footer {
  justify-content: space-between;
}
</style>
