<!-- Adds a bay, or changes one: its name, its venue, its auto-launch, and whether its pilots may choose. -->
<script setup lang="ts">
import { bayChangeSchema, type Bay } from '@podbay/formats';
import { ref } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { stationsApi } from './api';

const WAITS_SECONDS = [0, 10, 30, 60, 120];

const { bay } = defineProps<{ bay?: Bay }>();
const emit = defineEmits<{ close: [] }>();

const name = ref(bay?.name ?? '');
const site = ref(bay?.site ?? '');
const waitSeconds = ref(bay?.autoLaunchSeconds ?? undefined);
const pilotsMayChoose = ref(bay?.pilotsMayChoose ?? false);
const waits = [...new Set([...WAITS_SECONDS, waitSeconds.value ?? 0])]
  .sort((a, b) => a - b)
  .map((value) => ({
    value,
    label: value === 0 ? 'As soon as it is ready' : `${value} s after it is ready`,
  }));

const form = useForm(
  bayChangeSchema.required(),
  () => ({
    name: name.value,
    site: site.value.trim() || null,
    autoLaunchSeconds: waitSeconds.value ?? null,
    pilotsMayChoose: pilotsMayChoose.value,
  }),
  async ({ site: at, ...change }) => {
    const { id } =
      bay ?? (await stationsApi.addBay({ name: change.name, kind: 'venue', site: at }));
    const isAsMade = !bay && change.autoLaunchSeconds === null && !change.pilotsMayChoose;
    const hasMoved = bay !== undefined && at !== bay.site;
    if (!isAsMade) await stationsApi.changeBay(id, hasMoved ? { ...change, site: at } : change);
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    :title="bay ? 'Edit bay' : 'New bay'"
    description="A bay is a group of stations that fly together. Bays run missions side by side."
    action="Save bay"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField v-model="name" label="Name" :fault="form.faults.name" />
    <TextField
      v-model="site"
      label="Venue"
      placeholder="This one"
      hint="For a SiteLink, the other venue that its stations stand in."
      :fault="form.faults.site"
    />
    <SelectField
      v-model="waitSeconds"
      label="Auto-launch"
      blank="Off: the operator launches"
      hint="A mission is ready once every pod has loaded it."
      :choices="waits"
    />
    <label class="row">
      <input v-model="pilotsMayChoose" type="checkbox" />Pilots pick their mech and level in the pod
    </label>
  </FormDialog>
</template>
