<!-- Adds a webhook, or edits one. -->
<script setup lang="ts">
import {
  MISSION_EVENT_TYPES,
  webhookInputSchema,
  type Webhook,
  type WebhookInput,
  type WebhookWithSecret,
} from '@podbay/formats';
import { reactive } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import TextField from '../kit/TextField.vue';
import { webhooksApi } from './api';
import { EVENT_MOMENTS, eventLabel } from './words';

const { editing } = defineProps<{ editing?: Webhook }>();
const emit = defineEmits<{ added: [webhook: WebhookWithSecret]; close: [] }>();

const values = reactive<WebhookInput>({
  name: editing?.name ?? '',
  url: editing?.url ?? '',
  events: [...(editing?.events ?? MISSION_EVENT_TYPES)],
});
const form = useForm(
  webhookInputSchema,
  () => ({ ...values, events: MISSION_EVENT_TYPES.filter((type) => values.events.includes(type)) }),
  async (input) => {
    if (editing) await webhooksApi.change(editing.id, input);
    else emit('added', await webhooksApi.add(input));
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    :title="editing ? 'Edit webhook' : 'New webhook'"
    description="Operators and the log see its name. Only admins see its URL."
    :action="editing ? 'Save' : 'Add webhook'"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField v-model="values.name" label="Name" :fault="form.faults.name" />
    <TextField
      v-model="values.url"
      label="URL"
      type="url"
      spellcheck="false"
      hint="On your own network or beyond it, with http:// or https://."
      :fault="form.faults.url"
    />
    <fieldset>
      <legend class="eyebrow">Tell it when a mission is</legend>
      <label v-for="type in MISSION_EVENT_TYPES" :key="type" class="row">
        <input v-model="values.events" type="checkbox" :value="type" />
        <b>{{ eventLabel(type) }}</b>
        <span class="small muted">{{ EVENT_MOMENTS[type] }}</span>
      </label>
      <p v-if="form.faults.events" class="small fault" role="alert">{{ form.faults.events }}</p>
    </fieldset>
  </FormDialog>
</template>

<style scoped>
legend {
  padding: 0;
  font-size: 0.75rem;
  letter-spacing: 0.12em;
}

label {
  align-content: center;
  min-height: var(--control-height);
  cursor: pointer;
}

b {
  width: 5rem;
}

.fault {
  color: var(--red);
}
</style>
